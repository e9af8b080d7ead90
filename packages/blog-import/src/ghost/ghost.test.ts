import { join } from 'node:path';
import { buildGhostExport } from '../testing/ghost-export';
import { mediaPathOf, readBlog } from '../testing/read-blog';
import { samplePng, sampleProse, writeFiles } from '../testing/sample-files';
import { temporaryFolder } from '../testing/temporary-folder';

test('a Ghost export gives posts, tags and author names, and nothing of its users or keys', async () => {
  const folder = temporaryFolder();
  const blog = await readBlog(buildGhostExport(folder), { mediaDir: join(folder, 'uploads') });
  expect(blog.posts).toMatchObject([
    {
      author: 'Sample Author',
      tags: ['Web'],
      publishedAt: new Date('2023-12-11T09:30Z'),
      oldPaths: ['/sample-editor/'],
      content: `${sampleProse}\n\n\`\`\`python\nprint("<b>")\n\`\`\`\n\n![Flow](${mediaPathOf(samplePng(1))})\n\nA sample caption`,
    },
    { author: undefined, content: `${sampleProse}[^1]\n\n[^1]: See [this](/sample-editor/).` },
    { isDraft: true, oldPaths: [], content: sampleProse },
    { isDraft: true, oldPaths: [], pagePath: '/about' },
  ]);
  expect(blog.skipped).toEqual([]);
  expect(JSON.stringify(blog)).not.toContain('secret');
});

test('without its uploads the images are listed and the rest comes in', async () => {
  const { posts } = await readBlog(buildGhostExport(temporaryFolder()));
  expect(posts).toHaveLength(4);
  expect(posts[0]?.remarks).toMatchObject([
    { message: expect.stringMatching(/flow\.png was not found.*--media/) },
  ]);
});

test('a post for members is a draft, and a scheduled one keeps its date', async () => {
  const posts = [
    { title: 'Paid', status: 'published', visibility: 'paid', markdown: 'a', published_at: 1702287000000 },
    { title: 'Later', status: 'scheduled', html: 'b', published_at: '2099-01-01 08:00:00' },
  ];
  const folder = writeFiles(temporaryFolder(), { 'a.json': JSON.stringify({ data: { posts } }) });
  expect((await readBlog(join(folder, 'a.json'))).posts).toMatchObject([
    { isDraft: true, publishedAt: new Date('2023-12-11T09:30Z') },
    { isDraft: false, publishedAt: new Date('2099-01-01T08:00Z') },
  ]);
});

test.each([
  [
    '<figure class="kg-card kg-bookmark-card"><a class="kg-bookmark-container" href="https://example.com/t"><div class="kg-bookmark-content"><div class="kg-bookmark-title">Tool</div><div class="kg-bookmark-description">A sample.</div></div><img src="https://example.com/t.png" onerror="hide()"></a></figure>',
    '[Tool](https://example.com/t): A sample.',
  ],
  [
    '<div class="kg-card kg-toggle-card"><h4>Spoiler</h4><button class="kg-toggle-card-icon"><svg><path></path></svg></button><div class="kg-toggle-content"><p>Shown</p></div></div>',
    '#### Spoiler\n\nShown',
  ],
  [
    '<figure class="kg-card kg-embed-card"><blockquote><p>Said</p></blockquote>\n<script async src="https://example.com/w.js"></script></figure>',
    '> Said',
  ],
  ['<script async src="x"></script>', '```html\n<script async src="x"></script>\n```'],
])('the card %s becomes %j', async (html, content) => {
  const json = JSON.stringify({ data: { posts: [{ title: 'Sample', html }] } });
  const { posts } = await readBlog(join(writeFiles(temporaryFolder(), { 'a.json': json }), 'a.json'));
  expect(posts).toMatchObject([{ content, remarks: [] }]);
});
