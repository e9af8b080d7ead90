import fc from 'fast-check';
import { mediaPathOf, readBlog } from '../testing/read-blog';
import { samplePng, writeFiles } from '../testing/sample-files';
import { temporaryFolder } from '../testing/temporary-folder';
import { formatExportedPost } from './export-format';

const png = samplePng(1);
const media = mediaPathOf(png);
const imagePath = `images/${media.slice(7)}.webp`;
const imageFile = (path: string): string | undefined => (path === media ? imagePath : undefined);

const pieces = [
  ...[
    '\n',
    '\n\n',
    ' ',
    '    ',
    '---',
    '+++',
    '```',
    '`',
    '# ',
    '"',
    '\\',
    '(',
    ')',
    './',
    '\u2028',
    '\u0085',
    '\ufeff',
  ],
  ...[media, imagePath, `./${imagePath}`, `![a](${media})`, `![a](${imagePath})`, `<img src="${media}">`],
  ...[
    `/media/${'0'.repeat(32)}`,
    '![a](https://example.com/a.png)',
    '{% raw %}',
    '{% endraw %}',
    '{{</* a */>}}',
  ],
];
const text = fc
  .array(fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 4 })), {
    maxLength: 30,
    size: 'max',
  })
  .map((parts) =>
    parts
      .join('')
      .replace(/[\0\r]/g, '')
      .trim(),
  );
const posts = fc.record({
  slug: fc.constantFrom('a', 'readme', 'index', 'about', 'security', 'config', '2023-12-11-a', '007', 'null'),
  title: text,
  author: text,
  tags: fc.array(text, { maxLength: 3 }),
  publishedAt: fc.option(fc.date({ noInvalidDate: true }), { nil: undefined }),
  isDraft: fc.boolean(),
  oldPaths: fc.array(
    text.map((path) => `/${path}`),
    { maxLength: 2 },
  ),
  content: text,
});

test('export then import changes nothing, whatever the text', async () => {
  await fc.assert(
    fc.asyncProperty(posts, async (post) => {
      const file = `${post.slug}.md`;
      const folder = writeFiles(temporaryFolder(), {
        [file]: formatExportedPost(post, imageFile),
        [imagePath]: png,
      });
      expect((await readBlog(folder)).posts).toEqual([
        { ...post, key: `postern:${post.slug}`, file, remarks: [] },
      ]);
    }),
    { seed: 20231211, numRuns: 500 },
  );
});

test('an image is written as a relative path and comes back as whatever stores it, and code stays', async () => {
  const fields = {
    slug: 'a',
    title: 'a',
    author: 'a',
    tags: [],
    publishedAt: undefined,
    isDraft: true,
    oldPaths: [],
  };
  const file = formatExportedPost({ ...fields, content: `![a](${media}) \`${media}\`` }, imageFile);
  expect(file).toContain(`![a](${imagePath}) \`${media}\``);
  const folder = writeFiles(temporaryFolder(), { 'a.md': file, [imagePath]: png });
  const blog = await readBlog(folder, { storeImage: async () => '/media/new' });
  expect(blog.posts).toMatchObject([{ content: `![a](/media/new) \`${media}\`` }]);
});
