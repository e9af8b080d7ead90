import { buildJekyllSite } from '../testing/jekyll-site';
import { mediaPathOf, readBlog } from '../testing/read-blog';
import { samplePng, sampleProse, writeFiles } from '../testing/sample-files';
import { temporaryFolder } from '../testing/temporary-folder';

test('a Jekyll site gives its posts with Liquid translated', async () => {
  const { kind, posts, skipped } = await readBlog(buildJekyllSite(temporaryFolder()));
  expect(kind).toBe('Jekyll site');
  expect(posts).toMatchObject([
    { title: 'Sample draft', isDraft: true, oldPaths: [] },
    {
      slug: 'sample-injection',
      author: 'Sample Author',
      tags: ['ssti', 'template engines', 'web', 'research'],
      publishedAt: new Date('2023-12-11T05:00Z'),
      oldPaths: ['/lab/web/research/2023/12/11/sample-injection/', '/lab/old-injection/'],
      content: [
        `${sampleProse} Try {{ x }}.`,
        '```c\nputs("{{ y }}");\n```',
        `![Flow](${mediaPathOf(samplePng(1))})`,
        '[Next](/lab/notes/sample-html.html)',
        '{% include note.html %}',
      ].join('\n\n'),
      remarks: [{ line: 19, message: expect.stringContaining('include note.html') }],
    },
    {
      publishedAt: new Date('2024-01-05T09:00Z'),
      content: `${sampleProse} It quotes \\<script>.\n\n\`\`\`html\n<b>bold</b>\n\`\`\``,
    },
  ]);
  expect(skipped).toMatchObject([{ file: 'about.md' }]);
});

test.each([
  ['', ['/2023/12/11/a.html']],
  ['permalink: ordinal', ['/2023/345/a.html']],
  ['timezone: Asia/Tokyo', ['/2023/12/12/a.html']],
  ['defaults: [{ scope: { path: "" }, values: { permalink: "/p/:slug/" } }]', ['/p/a/']],
])('the settings %j give the old paths %j', async (settings, oldPaths) => {
  const files = {
    '_config.yml': settings,
    '_posts/2023-12-11-a.md': '---\ndate: 2023-12-11 18:00 +0000\n---\nText',
  };
  expect((await readBlog(writeFiles(temporaryFolder(), files))).posts).toMatchObject([{ oldPaths }]);
});

test.each([
  ['```\n{% raw %}\n{{ x }}\n{% endraw %}\n```', '```\n{{ x }}\n```'],
  ['`{{ site.baseurl }}/a` and `{{7*7}}`', '`{{ site.baseurl }}/a` and `{{7*7}}`'],
  ['- a\n\n  {% highlight sh %}\n  id\n  {% endhighlight %}', '- a\n\n  ```sh\n  id\n  ```'],
])('%j becomes %j', async (body, content) => {
  const { posts } = await readBlog(writeFiles(temporaryFolder(), { '_posts/2023-12-11-a.md': body }));
  expect(posts).toMatchObject([{ content, remarks: [] }]);
});

test('an image is found in the folder that its post names', async () => {
  const files = {
    '_posts/2023-12-11-a.md': '---\nmedia_subpath: /assets/a/\n---\n![Flow](flow.png)',
    'assets/a/flow.png': samplePng(1),
  };
  const { posts } = await readBlog(writeFiles(temporaryFolder(), files));
  expect(posts).toMatchObject([{ content: `![Flow](${mediaPathOf(samplePng(1))})` }]);
});
