import { buildHugoSite } from '../testing/hugo-site';
import { mediaPathOf, readBlog } from '../testing/read-blog';
import { samplePng, sampleProse, writeFiles } from '../testing/sample-files';
import { temporaryFolder } from '../testing/temporary-folder';

test('a Hugo site gives its posts, and names its pages and its broken file', async () => {
  const { kind, posts, skipped } = await readBlog(buildHugoSite(temporaryFolder()));
  expect(kind).toBe('Hugo site');
  expect(posts).toMatchObject([
    {
      slug: 'sample-bundle',
      author: 'Sample Author, Second Sample Author',
      publishedAt: new Date('2024-01-31T23:30Z'),
      oldPaths: ['/2024/02/sample-bundle/'],
      content: `${sampleProse} See [the other](/2023/12/sample-overflow/#fix).\n\n![Shot](${mediaPathOf(samplePng(2))})\n\nA sample caption`,
    },
    { title: 'Sample draft', isDraft: true, oldPaths: [] },
    {
      title: 'Sample overflow in a café',
      tags: ['memory', 'c', 'Research'],
      publishedAt: new Date('2023-12-11T05:00Z'),
      isDraft: false,
      oldPaths: ['/2023/12/sample-overflow/', '/old/overflow/'],
      content: `${sampleProse}\n\n![Flow](${mediaPathOf(samplePng(1))})\n\n\`\`\`c\nstrcpy(a, b);\n\`\`\`\n\nWrite \`{{< note >}}\` for a note.\n\n{{< chart sample >}}`,
      remarks: [
        { file: 'content/posts/sample-overflow.md', line: 20, message: expect.stringContaining('chart') },
      ],
    },
  ]);
  expect(skipped.map(({ file, line }) => [file, line])).toEqual([
    ['content/posts/broken.md', 3],
    ['content/about.md', undefined],
    ['content/posts/_index.md', undefined],
  ]);
});

test.each([
  [{ 'config.yaml': 'baseURL: https://example.com/lab/' }, '', ['/lab/posts/my-post/']],
  [{ 'hugo.json': '{"uglyURLs": true}' }, 'slug: other', ['/posts/other.html']],
  [{ 'config/_default/permalinks.toml': 'posts = "/:year/:title/"' }, '', ['/2023/whats-new-c/']],
  [{ 'hugo.toml': '' }, 'url: /fixed\naliases: [near]', ['/fixed/', '/posts/near']],
])('the settings %j and the fields %j give the old paths %j', async (settings, fields, oldPaths) => {
  const post = `---\ntitle: "What's new: C?"\ndate: 2023-12-11\n${fields}\n---\nText`;
  const { posts } = await readBlog(
    writeFiles(temporaryFolder(), { ...settings, 'content/posts/My Post.md': post }),
  );
  expect(posts).toMatchObject([{ oldPaths }]);
});

// Each path is the one that Hugo 0.162 gives.
test.each([
  ['', '/:title/', 'Abusing C# for fun', '/abusing-c#-for-fun/'],
  ['', '/:slug/', 'NT AUTHORITY\\SYSTEM', '/nt-authority\\system/'],
  ['removePathAccents = true', '/:slug', 'Café sample', '/cafe-sample/'],
  ['', '/:2006/:Jan/:contentbasename/', 'Sample', '/2023/dec/a/'],
  ['', '/:sections[last]/:slug/', 'Sample', '/web/sample/'],
  ['', '/:sections[:last]/:slug/', 'Sample', '/posts/sample/'],
])('with %j, the permalink %s of %j is %s', async (settings, pattern, title, path) => {
  const files = {
    'hugo.toml': `${settings}\n[permalinks]\nposts = "${pattern}"`,
    'content/posts/web/_index.md': '',
    'content/posts/web/a.md': `---\ntitle: '${title}'\ndate: 2023-12-11\n---\nText`,
  };
  expect((await readBlog(writeFiles(temporaryFolder(), files))).posts).toMatchObject([{ oldPaths: [path] }]);
});

test('links to and from a post with # in its old URL keep their target', async () => {
  const files = {
    'hugo.toml': '[permalinks]\nposts = "/posts/:title/"',
    'content/posts/a.md': '---\ntitle: C# sample\n---\n[Next](../next/)',
    'content/posts/b.md': '---\ntitle: Next\n---\n[Back]({{< ref "a.md" >}})',
  };
  expect((await readBlog(writeFiles(temporaryFolder(), files))).posts).toMatchObject([
    { content: '[Next](/posts/next/)' },
    { content: '[Back](/posts/c%23-sample/)' },
  ]);
});

test('an old URL that cannot be worked out is listed', async () => {
  const files = { 'hugo.toml': '[permalinks]\nposts = "/:unknown/"', 'content/posts/a.md': 'Text' };
  expect((await readBlog(writeFiles(temporaryFolder(), files))).posts).toMatchObject([
    { oldPaths: [], remarks: [{ message: expect.stringContaining('cannot be worked out') }] },
  ]);
});

test('a section that cascades its draft state publishes nothing', async () => {
  const files = {
    'hugo.toml': '',
    'content/posts/embargo/_index.md': '---\ncascade:\n  draft: true\n---\n',
    'content/posts/embargo/one.md': 'Text',
  };
  expect((await readBlog(writeFiles(temporaryFolder(), files))).posts).toMatchObject([{ isDraft: true }]);
});

test('broken settings stop the import and name their line', async () => {
  const site = writeFiles(temporaryFolder(), { 'hugo.toml': 'a = 1\nb = \n' });
  await expect(readBlog(site)).rejects.toThrow('hugo.toml, line 2');
});
