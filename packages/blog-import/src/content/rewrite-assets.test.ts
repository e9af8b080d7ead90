import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { AssetRejectedError } from '../errors';
import { mediaPathOf, readBlog } from '../testing/read-blog';
import { samplePng, writeFiles } from '../testing/sample-files';
import { temporaryFolder } from '../testing/temporary-folder';

const png = samplePng(1);
const media = mediaPathOf(png);
const blogOf = (text: string): string =>
  writeFiles(temporaryFolder(), { 'a.md': text, 'a.png': png, 'static/b (1).png': png });

test.each([
  ['![a](a.png "Title")', `![a](${media} "Title")`],
  ['![a](</b (1).png>) ![b](/b%20(1).png?v=2)', `![a](${media}) ![b](${media})`],
  ['![a][Ref]\n\n[ref]: ./a.png', `![a][Ref]\n\n[ref]: ${media}`],
  ["<IMG alt='a > b' SRC=a.png>", `<IMG alt='a > b' SRC="${media}">`],
  ['[![a](a.png)](a.png)', `[![a](${media})](${media})`],
  [`![a](data:image/png;base64,${png.toString('base64')})`, `![a](${media})`],
])('the local image in %j is stored', async (text, content) => {
  expect((await readBlog(blogOf(text))).posts).toMatchObject([{ content, remarks: [] }]);
});

test.each([
  '`![a](a.png)` and ``a ` <img src="a.png">``',
  '> ~~~\n> ![a](a.png)\n> ~~~',
  'a\n\n    ![a](https://example.com/a.png)',
  '<pre>\n![a](a.png)\n</pre>',
  '\\![a](/a) <img src=x onerror=alert(1)> [a](javascript:alert(1))',
])('%j is not altered', async (content) => {
  expect((await readBlog(blogOf(content))).posts).toMatchObject([{ content }]);
});

test.each([
  ['![](https://example.com/a.png)', '[Image](https://example.com/a.png)'],
  ['[![a](https://example.com/a.png)](/b)', '[a](/b) ([image](https://example.com/a.png))'],
  ['<img src="//example.com/a.png" alt="a">', '<a href="//example.com/a.png">a</a>'],
])('the remote image in %j becomes a link and is listed', async (text, content) => {
  expect((await readBlog(blogOf(text))).posts).toMatchObject([{ content, remarks: [{ line: 1 }] }]);
});

test('an image that is missing, too large or outside the folder is listed and not read', async () => {
  const folder = writeFiles(temporaryFolder(), {
    'outside.png': png,
    'blog/large.png': Buffer.alloc(20 * 1024 * 1024 + 1),
    'blog/a.md': '![](gone.png)\n![](large.png)\n![](../outside.png)\n![](link.png)\n![](%2e%2e/outside.png)',
  });
  symlinkSync(join(folder, 'outside.png'), join(folder, 'blog/link.png'));
  const storeImage = jest.fn();
  const { posts } = await readBlog(join(folder, 'blog'), { storeImage });
  expect(posts[0]?.remarks).toMatchObject(
    ['not found', 'over 20 MB', 'is outside', 'is outside', 'is outside'].map((cause, at) => ({
      line: at + 1,
      message: expect.stringContaining(cause),
    })),
  );
  expect(storeImage).not.toHaveBeenCalled();
});

test('a refused image is listed, and any other failure to store one stops the import', async () => {
  const blog = blogOf('![](a.png)');
  const { posts } = await readBlog(blog, {
    storeImage: () => Promise.reject(new AssetRejectedError('Too wide')),
  });
  expect(posts[0]?.remarks).toMatchObject([{ message: 'The image a.png was refused: Too wide.' }]);
  await expect(readBlog(blog, { storeImage: () => Promise.reject(new Error('Down')) })).rejects.toThrow(
    'Down',
  );
});
