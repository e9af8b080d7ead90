import { join } from 'node:path';
import { readBlog } from './testing/read-blog';
import { sampleProse, writeFiles } from './testing/sample-files';
import { temporaryFolder } from './testing/temporary-folder';
import { wxrOf } from './testing/wordpress-export';

const page = (front = '', body = sampleProse) =>
  `---\ntitle: Sample post\ndate: 2023-12-11\n${front}\n---\n${body}\n`;
const read = async (files) => (await readBlog(writeFiles(temporaryFolder(), files))).posts;
const hugo = (settings = '') => ({ 'hugo.toml': `baseURL = "https://example.com/"\n${settings}` });

test.each([
  ['a cascade in the settings', { ...hugo('[[cascade]]\ndraft = true'), 'content/posts/a.md': page() }],
  [
    'a cascade with a target',
    {
      ...hugo(),
      'content/posts/_index.md': page('cascade:\n- draft: true\n  _target: {kind: page}'),
      'content/posts/a.md': page(),
    },
  ],
  ['ignoreFiles', { ...hugo("ignoreFiles = ['posts/a\\.md$']"), 'content/posts/a.md': page() }],
  [
    '_drafts, whatever the post says',
    { '_config.yml': 'title: Sample', '_drafts/a.md': page('draft: false') },
  ],
  [
    'a folder that begins with an underscore',
    { '_config.yml': 'title: Sample', '_posts/_old/2023-12-11-a.md': page() },
  ],
])('a post that the old site held back by %s is a draft', async (_, files) => {
  expect(await read(files)).toMatchObject([{ isDraft: true }]);
});

test.each([
  ['A <!-- the client is Example -->note.', 'A note.', /comment.*the client/],
  ['A {::comment}hidden{:/comment}note.', 'A note.', /comment/],
  ['A payload opens with <!-- here.\n\nIt closes with --> there.', undefined, /^<!-- shows as text/],
  ['One.\n\n<!-- the client\n\nis Example -->\nTwo.', 'One.\n\n\nTwo.', /comment.*the client/],
  ['`<!--` and <!-- private -->so on', '`<!--` and so on', /comment.*private/],
  ['> [!WARNING]\n> Mind it.', '> **Warning:**\n> Mind it.', /^$/],
  ['Term\n: Meaning', undefined, /definition list/],
  [
    'See https://example.com/a_(b), (https://example.com/c) or **https://example.com/d**.',
    'See <https://example.com/a_(b)>, (<https://example.com/c>) or **<https://example.com/d>**.',
    /^$/,
  ],
  [
    '[at https://example.com](https://example.com) <https://example.com> `curl https://example.com`\n\n[a]: https://example.com\n\n<div>\nhttps://example.com\n</div>',
    undefined,
    /^$/,
  ],
  ['One.\n<!--more-->\nTwo.', 'One.\n\nTwo.', /^$/],
  ['`<!-- a -->` and\n\n```\n<!-- b --> {:toc} <p class="c">\n```', undefined, /^$/],
  ['* TOC\n{:toc}\n\n[a](/b){:target="_blank"} and {:key 1}', '[a](/b) and {:key 1}', /^$/],
  ['## Setup {#setup-id}\n## Same {#same .a}', '## <a id="setup-id"></a>Setup\n## Same', /^$/],
  [
    '<p align="center"><a href="/b" target="_blank" rel="noopener">a</a></p>',
    '<p><a href="/b">a</a></p>',
    /^$/,
  ],
  ['<div class="a" onclick="b()">c</div>', undefined, /onclick.*shows as text/],
  [
    '[One](../part-1/#fix) [Here](#fix) [Mail](mailto:a@example.com)',
    '[One](/posts/part-1/#fix) [Here](#fix) [Mail](mailto:a@example.com)',
    /^The link to #fix leads to no part of the post.$/,
  ],
  [
    '[Slides](/files/slides.pdf) [Theirs](https://other.example/a.pdf)',
    undefined,
    /^The file \/files\/slides\.pdf was not found[^|]*$/,
  ],
])('%j comes in as its readers saw it', async (body, expected = body, remarks) => {
  const [post] = await read({ ...hugo(), 'content/posts/a.md': page('', body) });
  expect([post.content, post.remarks.map(({ message }) => message).join('|')]).toEqual([
    expected,
    expect.stringMatching(remarks),
  ]);
});

test('HTML that is quoted in code without escaping stays', async () => {
  const content =
    '<code><a href="javascript:x">y</a></code>\n\n<pre><span class="k">if</span> <b>a</b></pre>';
  const folder = writeFiles(temporaryFolder(), { 'a.xml': wxrOf([{ title: 'Sample', content }]) });
  const { posts } = await readBlog(join(folder, 'a.xml'));
  expect(posts[0].content).toBe('`<a href="javascript:x">y</a>`\n\n```\nif <b>a</b>\n```');
});
