import { join } from 'node:path';
import { ImportError } from './errors';
import { buildGhostExport } from './testing/ghost-export';
import { buildHugoSite } from './testing/hugo-site';
import { buildJekyllSite } from './testing/jekyll-site';
import { buildMarkdownFolder } from './testing/markdown-folder';
import { readBlog } from './testing/read-blog';
import { samplePng, saveVariants, writeFiles } from './testing/sample-files';
import { temporaryFolder } from './testing/temporary-folder';
import { buildWordPressExport, wxrOf } from './testing/wordpress-export';

const fileOf = (content: string | Buffer): string =>
  join(writeFiles(temporaryFolder(), { export: content }), 'export');

describe.each(
  Object.entries({
    buildHugoSite,
    buildJekyllSite,
    buildMarkdownFolder,
    buildGhostExport,
    buildWordPressExport,
  }),
)('%s', (_name, build) => {
  test.each(Object.entries(saveVariants))(
    'saved elsewhere with %s, it gives the same posts',
    async (_how, save) => {
      const postsOf = async (path: string) =>
        (await readBlog(path)).posts.map((post) => ({
          ...post,
          line: 0,
          otherKeys: [],
          remarks: post.remarks.map((each) => each.message),
        }));
      expect(await postsOf(build(temporaryFolder(), save))).toEqual(await postsOf(build(temporaryFolder())));
    },
  );
});

test('a folder of Markdown gives its posts without its README, and one file gives one', async () => {
  const folder = buildMarkdownFolder(temporaryFolder());
  expect(await readBlog(folder)).toMatchObject({
    posts: [
      { title: 'Sample note', oldPaths: [] },
      { slug: 'sample-bundle', oldPaths: ['/notes/bundle/'] },
    ],
    skipped: [],
  });
  expect((await readBlog(join(folder, 'sample-bundle/index.md'))).posts).toMatchObject([
    { slug: 'sample-bundle' },
  ]);
});

test.each([
  ['is a zip archive. Unpack', Buffer.from('PK\x03\x04')],
  ['is a PDF', '%PDF-1.7'],
  ['is an image', samplePng(1)],
  ['is an RSS feed', '<?xml version="1.0"?><rss><channel/></rss>'],
  ['is an Atom feed', '<feed xmlns="http://www.w3.org/2005/Atom"/>'],
  ['is an HTML page', '<!DOCTYPE html><title>a</title>'],
  ['is JSON, but not a Ghost export', '[{"a": 1}]'],
  ['is empty', ' \n'],
  ['is a text file of another kind', 'a,b\n1,2'],
  ['is cut off or broken at line 3', '{"db": [\n{"data":\n{"posts": ['],
  ['is cut off or broken at line 2', '{"db": [{"data": {"posts":\n[{"title": oops}]}}\n\n]}'],
  ['is cut off or broken at line 18', wxrOf([{ title: 'a', content: 'cut here' }]).split(' here')[0] ?? ''],
  ['holds 10,001 posts', JSON.stringify({ data: { posts: Array(10_001).fill({}) } })],
])('a file that %s is named as such', async (message, content) => {
  const reading = readBlog(fileOf(content));
  await expect(reading).rejects.toThrow(ImportError);
  await expect(reading).rejects.toThrow(message);
});

test('a missing path, a missing media folder and an empty folder are named', async () => {
  const folder = temporaryFolder();
  await expect(readBlog(join(folder, 'gone'))).rejects.toThrow('gone does not exist');
  await expect(readBlog(folder, { mediaDir: join(folder, 'gone') })).rejects.toThrow('--media');
  await expect(readBlog(folder)).rejects.toThrow('holds no posts');
});

test('bad files are skipped by name and the rest comes in', async () => {
  const files = {
    'a.md': 'x'.repeat(1024 * 1024 + 1),
    'b.md': samplePng(1),
    'c.md': '---\ntitle: a',
    'd.md': '',
    'e.md': 'Text',
  };
  expect(await readBlog(writeFiles(temporaryFolder(), files))).toMatchObject({
    posts: [{ file: 'e.md' }],
    skipped: ['over 1 MB', 'an image', 'never ends', 'empty'].map((cause) => ({
      message: expect.stringContaining(cause),
    })),
  });
});
