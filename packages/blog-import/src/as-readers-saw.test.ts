// Each case is read from a small blog, and then rendered as this site would show it.
import { join } from 'node:path';
import { toHtml } from '@postern/markdown/html';
import { renderMarkdown } from '@postern/markdown/render';
import { mediaPathOf, readBlog } from './testing/read-blog';
import { samplePng, writeFiles } from './testing/sample-files';
import { temporaryFolder } from './testing/temporary-folder';
import { wxrOf } from './testing/wordpress-export';

const png = samplePng(1);
const page = (body, front = '') => `---\ntitle: Sample post\ndate: 2023-12-11\n${front}\n---\n${body}\n`;
const read = (files, name = '') => readBlog(join(writeFiles(temporaryFolder(), files), name));
const published = {
  title: 'Sample',
  slug: 'sample',
  status: 'published',
  published_at: '2023-12-11T02:00:00Z',
};
const readGhost = (post, data = {}, files = {}) =>
  read(
    { ...files, 'a.json': JSON.stringify({ data: { posts: [{ ...published, ...post }], ...data } }) },
    'a.json',
  );
const readWordPress = (item, files = {}) =>
  read({ ...files, 'a.xml': wxrOf([{ title: 'Sample', content: 'a', ...item }]) }, 'a.xml');
const meta = (key, value) =>
  `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value>${value}</wp:meta_value></wp:postmeta>`;

const sources = {
  Jekyll: (body, settings = 'title: Sample') =>
    read({
      '_config.yml': settings,
      '_posts/2023-12-11-a.md': page(body),
      'assets/login page.png': png,
      'assets/a.pdf': 'a',
    }),
  Hugo: (body, settings = '') =>
    read({
      'hugo.toml': `baseURL = "https://example.com/"\n${settings}`,
      'content/posts/a/index.md': page(body),
      'content/posts/a/demo.mp4': 'a',
      'content/posts/a/report.pdf': 'b',
      'static/tool.zip': 'c',
      '.env': 'd',
    }),
  Ghost: (html) => readGhost({ html }, {}, { 'content/files/a.pdf': 'a' }),
  WordPress: (content) => readWordPress({ content }, { 'wp-content/uploads/demo.mp4': 'a' }),
};

function show({ posts: [post] }) {
  const origin = 'https://firm.example';
  const html = toHtml(renderMarkdown(post.content, () => undefined).nodes, {
    origin,
    pageUrl: `${origin}/post`,
  });
  return html.replace(/https:\/\/firm\.example(\/post(?=#))?| rel="noreferrer"| loading="lazy"|\n/g, '');
}

const messagesOf = ({ posts: [post] }) => post.remarks.map(({ message }) => message);
const textMessagesOf = (blog) => messagesOf(blog).filter((message) => !message.endsWith('so it is a draft.'));
const video = '<p><video src="/files/demo.mp4" controls="" preload="metadata"></video></p>';

test.each([
  [
    'Jekyll',
    '<br />\nSee **the fix** in [notes](/n).',
    '<p><br> See <strong>the fix</strong> in <a href="/n">notes</a>.</p>',
  ],
  ['Jekyll', '<br>\n## Fix', '<p><br></p><h2 id="fix">Fix</h2>'],
  ['Jekyll', '<div>a</div>\n**b**', '<div>a</div><p><strong>b</strong></p>'],
  ['Jekyll', '<div class="a" markdown="1">\n**b**\n</div>', '<div><p><strong>b</strong></p></div>'],
  ['Jekyll', '<ul>\n\n    <li>a</li>\n\n    <li>b</li>\n</ul>', '<ul><li>a</li><li>b</li></ul>'],
  [
    'Jekyll',
    '[Jump](#setup)\n\n<a name="setup"></a>\n## First',
    '<p><a href="#setup">Jump</a></p><p><span id="setup"></span></p><h2 id="first">First</h2>',
  ],
  [
    'Jekyll',
    '## <a name="a"/>B\n{: #c}\n\n[d](#a) <a name="e">f',
    '<h2 id="b"><span id="c"></span><span id="a"></span>B</h2><p><a href="#a">d</a> <span id="e"></span>f</p>',
  ],
  ['Jekyll', '![Login](/assets/login page.png)', `<p><img src="${mediaPathOf(png)}" alt="Login"></p>`],
  [
    'Jekyll',
    '| Product: | Sample |\n| Fix: | `a|b` |',
    '<table><tbody><tr><td>Product:</td><td>Sample</td></tr><tr><td>Fix:</td><td><code>a|b</code></td></tr></tbody></table>',
  ],
  [
    'Jekyll',
    '|---+---|\n| a | b |\n|--:+---|\n| c |\n|===|\n| d | e |',
    '<table><thead><tr><th class="align-right">a</th><th>b</th></tr></thead><tbody><tr><td class="align-right">c</td><td></td></tr><tr><td class="align-right">d</td><td>e</td></tr></tbody></table>',
  ],
  ['Jekyll', 'CSP\n\n*[CSP]: Content Security Policy\n\n[old]: https://example.com/old', '<p>CSP</p>'],
  [
    'Jekyll',
    '[a][b] <a href="/assets/a.pdf" download>c</a>\n\n[b]: /assets/a.pdf#page=2',
    '<p><a href="/files/a.pdf#page=2">a</a> <a href="/files/a.pdf">c</a></p>',
  ],
  [
    'Hugo',
    '<center>\n<font color="red">a</font> <tt>b</tt><i class="icon"></i></br>\n</center>',
    '<div>a <code>b</code><br></div>',
  ],
  ['Hugo', 'a <span style="color: red">b</span> <time datetime="2023">c</time></div>', '<p>a b c</p>'],
  [
    'Hugo',
    '<table width="9">\n<colgroup><col></colgroup>\n<tr bgcolor="red"><td nowrap>a</td></tr></table>',
    '<table><tbody><tr><td>a</td></tr></tbody></table>',
  ],
  [
    'Hugo',
    '<pre class="a"><code class="b"><span class="c">d</span></code></pre>',
    '<pre><code>d</code></pre>',
  ],
  ['Hugo', '<h2 id="own" class="a">B</h2>', '<h2 id="b"><span id="own"></span>B</h2>'],
  [
    'Hugo',
    '<iframe src="https://example.com/v" title="Talk"></iframe>',
    '<p><a href="https://example.com/v">Talk</a></p>',
  ],
  ['Hugo', '{{< vimeo 1 >}}', '<p><a href="https://vimeo.com/1">https://vimeo.com/1</a></p>'],
  [
    'Hugo',
    '<script src="https://gist.github.com/a/1.js"></script>',
    '<p><a href="https://gist.github.com/a/1">https://gist.github.com/a/1</a></p>',
  ],
  ['Hugo', '<video src="demo.mp4" controls></video>', video],
  ['Hugo', '<video autoplay>\n  <source src="demo.mp4">\n  No video.\n</video>', video],
  ['Hugo', '![a](demo.mp4)', video],
  [
    'Hugo',
    '[a](report.pdf) [b](https://example.com/tool.zip)',
    '<p><a href="/files/report.pdf">a</a> <a href="/files/tool.zip">b</a></p>',
  ],
  ['Ghost', '<p>Vendor: Sample<br>\nFixed: 2.1</p>', '<p>Vendor: Sample<br>Fixed: 2.1</p>'],
  [
    'Ghost',
    '<h2 id="what-s-new">What’s new</h2><h2 id="a">A</h2>',
    '<h2 id="whats-new"><span id="what-s-new"></span>What’s new</h2><h2 id="a">A</h2>',
  ],
  [
    'Ghost',
    '<details><summary>a</summary><p><label>b</label></p></details>',
    '<details><summary>a</summary><p>b</p></details>',
  ],
  ['Ghost', '<a href="__GHOST_URL__/content/files/a.pdf">a</a>', '<p><a href="/files/a.pdf">a</a></p>'],
  [
    'Ghost',
    '<!--kg-gated-block:begin nonMember:true memberSegment:"" --><p>a</p><!--kg-gated-block:end-->',
    '<p>a</p>',
  ],
  [
    'WordPress',
    '<pre>[sourcecode language="text"]\nnew List&amp;lt;int&amp;gt;();\n[/sourcecode]</pre>',
    '<pre data-language="text"><code>new List&lt;int&gt;();</code></pre>',
  ],
  ['WordPress', '[video mp4="https://example.com/wp-content/uploads/demo.mp4"][/video]', video],
  [
    'WordPress',
    '<a href="#a">b</a>\n\n<span id="a"></span>c',
    '<p><a href="#a">b</a></p><p><span id="a"></span>c</p>',
  ],
  ['WordPress', 'It is &lt;b&gt; and [private] to us', '<p>It is &lt;b&gt; and [private] to us</p>'],
])('%s: %j reads as it did, with no remark', async (source, body, html) => {
  const blog = await sources[source](body);
  expect([show(blog), messagesOf(blog)]).toEqual([html, []]);
});

test('line ends are breaks where the old blog made them so', async () => {
  const card = JSON.stringify({ root: { children: [{ type: 'markdown', markdown: 'a\nb' }] } });
  const blogs = [
    await readGhost({ lexical: card }),
    await sources.Hugo('a\nb', 'markup.goldmark.renderer.hardWraps = true'),
    await sources.Jekyll('a\nb', 'kramdown: { hard_wrap: true }'),
  ];
  expect(blogs.map(show)).toEqual(Array(3).fill('<p>a<br>b</p>'));
});

test.each([
  [
    'Ghost',
    '<!--kg-gated-block:begin nonMember:false memberSegment:"status:-free" --><p>PAID</p><!--kg-gated-block:end--><p>b</p>',
  ],
  ['Ghost', '<p>b</p><!--kg-gated-block:begin nonMember:false --><p>PAID</p>'],
  ['Ghost', '<div data-gh-segment="status:free"><div>a</div>PAID</div><p>b</p>'],
  ['Ghost', '<div style="display: none"><p>PAID</p></div><p>b</p>'],
  ['WordPress', '[restrict level="2"]PAID <code>a</code>[/restrict]b'],
  ['WordPress', '[PRIVATE]PAID[/PRIVATE]b'],
  ['WordPress', 'b[passster password="PAID"]PAID'],
  ['WordPress', '<p>b</p><!-- wp:jetpack/paywall /--><p>PAID</p>'],
  [
    'WordPress',
    '<!-- wp:group {"metadata":{"blockVisibility":false}} --><!-- wp:group -->a<!-- /wp:group -->PAID<!-- /wp:group -->b',
  ],
  ['Hugo', '{{% comment %}}PAID{{% /comment %}}b'],
  ['Hugo', '{{% hugo-encryptor "PAID" %}}PAID{{% /hugo-encryptor %}}b'],
  ['Hugo', '[//]: # (PAID)\n\nb'],
  ['Hugo', 'b\n\n[^a]: PAID\n    PAID'],
  ['Hugo', '<div hidden>PAID</div>\n\nb'],
  ['Jekyll', '{% if site.draft %}{% if a %}a{% endif %}PAID{% endif %}b'],
])('%s: what %j kept from readers stays out, and is listed', async (source, body) => {
  const blog = await sources[source](body);
  expect([blog.posts[0].content, textMessagesOf(blog)]).toEqual([
    'b',
    [expect.stringContaining('stays out')],
  ]);
});

test('a post that was only for mail or for members is a draft, whose files get secret names', async () => {
  const html = '<a href="/content/files/a.pdf">a</a>';
  const files = { 'content/files/a.pdf': 'a' };
  const blogs = [
    await readGhost(
      { id: '1', html, status: 'scheduled' },
      { posts_meta: [{ post_id: '1', email_only: 1 }] },
      files,
    ),
    await readGhost({ html, status: 'sent' }, {}, files),
    await readWordPress(
      {
        content: html.replace('content/files', 'wp-content/uploads'),
        more: meta('_jetpack_newsletter_access', 'subscribers'),
      },
      { 'wp-content/uploads/a.pdf': 'a' },
    ),
    await read({ 'a.md': page('[a](a.pdf)', 'unlisted: true'), 'a.pdf': 'a' }),
  ];
  for (const { posts } of blogs)
    expect(posts).toMatchObject([{ isDraft: true, content: '[a](/files/secret-a.pdf)' }]);
});

test.each([
  ['Hugo', '[a](/hugo.toml) [b](../../../hugo.toml) [c](/.env)', 3],
  ['Jekyll', '[a](/_config.yml)', 1],
  ['Ghost', '<a href="/a.json">a</a> <a href="/content/files/../../a.json">a</a>', 2],
])('%s: %j publishes no file that the old blog did not serve', async (source, body, count) => {
  const blog = await sources[source](body);
  expect(messagesOf(blog)).toEqual(Array(count).fill(expect.stringContaining('was not found')));
});

test('what still looks damaged is listed by its line, and code is not', async () => {
  const lines = [
    '`<blink>a</blink>`',
    '<blink>',
    '**a **',
    '[a](/b c)',
    '[a][gone]',
    '[a](#gone)',
    '[^gone]',
    '[a](gone.pdf)',
    '| a | b |',
  ];
  const { posts } = await sources.Hugo(lines.join('\n\n'));
  expect(posts[0].remarks.map(({ line }) => line).sort((a, b) => a - b)).toEqual([
    8, 10, 12, 14, 16, 18, 20, 22,
  ]);
});

test('Ghost’s permalinks setting gives the old URL, in its time zone, and the excerpt is the description', async () => {
  const settings = [
    { key: 'permalinks', value: '/:year/:month/:day/:slug/' },
    { key: 'timezone', value: 'America/New_York' },
  ];
  expect((await readGhost({ html: 'a', custom_excerpt: 'In short.' }, { settings })).posts).toMatchObject([
    { oldPaths: ['/2023/12/10/sample/', '/sample/'], description: 'In short.' },
  ]);
});

test('a WordPress title loses its markup, every author is credited, and a bare ampersand is read', async () => {
  const authors =
    '<category domain="author">sample</category><category domain="author">Sample Guest</category>';
  const { posts } = await readWordPress({
    title: 'Why <em>tokens</em> leak from <script> and &lt;b&gt;',
    more: authors + meta('team', 'R&D'),
  });
  expect(posts).toMatchObject([
    { title: 'Why tokens leak from <script> and <b>', author: 'Sample Author, Sample Guest' },
  ]);
});

test('MDX is read unless it has a component, and a no-break space in front matter is named', async () => {
  const { posts, skipped } = await read({
    'a.mdx': page('a {/* b */}`<Code />`'),
    'b.mdx': page('a\n\n<Chart />'),
    'c.md': page('a').replace('title: ', 'title:\u00a0'),
  });
  expect(posts).toMatchObject([{ content: 'a `<Code />`' }]);
  expect(skipped).toMatchObject([
    { line: 8, message: expect.stringContaining('<Chart') },
    { line: 2, message: expect.stringContaining('no-break space (U+00A0)') },
  ]);
});

test.each([
  ['WordPress', '<!-- wp:pmpro/membership {"levels":["1"]} --><p>SECRET</p><!-- /wp:pmpro/membership -->'],
  [
    'WordPress',
    '<!-- wp:memberpress/protected-content --><p>SECRET</p><!-- /wp:memberpress/protected-content -->',
  ],
  [
    'WordPress',
    '<!-- wp:paragraph {"blockVisibility":{"userRole":{"visibilityByRole":"logged-in"}}} --><p>SECRET</p><!-- /wp:paragraph -->',
  ],
  ['WordPress', '[mepr-hide if="loggedout"]SECRET[/mepr-hide]'],
  ['WordPress', '[any_plugin_members level="1"]SECRET[/any_plugin_members]'],
  ['WordPress', '[restrict]a [restrict level="2"]b[/restrict] SECRET[/restrict]'],
  ['Ghost', '<p hidden>SECRET<p>Next'],
  ['Jekyll', '```\n{% comment %}SECRET{% endcomment %}\n```'],
  ['Jekyll', '{% capture note %}SECRET{% endcapture %}'],
  ['Jekyll', 'SECRET\n{: style="display:none"}'],
])('%s: %j stays out, is listed, and takes nothing else with it', async (source, body) => {
  const blog = await sources[source](`Before\n\n${body}\n\nAfter`);
  expect(show(blog)).toMatch(/^<p>Before((?!SECRET).)*After<\/p>$/);
  expect(textMessagesOf(blog)).toEqual([expect.stringContaining('stays out')]);
});

test('a block of an unknown plugin is listed, and an excerpt loses its private text', async () => {
  const content = '<!-- wp:acme/box --><p>a</p><!-- /wp:acme/box -->';
  const more =
    '<excerpt:encoded><![CDATA[Intro[restrict]SECRET[/restrict]<!-- SECRET -->]]></excerpt:encoded>';
  const blog = await readWordPress({ content, more });
  expect(blog.posts[0].description).toBe('Intro');
  expect(messagesOf(blog)).toContain(
    "The text in the plugin's block acme/box is imported. Check that it was public.",
  );
});

test('a file that Jekyll left out of its site is not published', async () => {
  const blog = await read({
    '_config.yml': 'exclude: [private]',
    '_posts/2023-12-11-a.md': page('[a](/private/a.pdf) [b](/_drafts/b.pdf) [c](/c.pdf)'),
    'private/a.pdf': 'a',
    '_drafts/b.pdf': 'b',
    'c.pdf': 'c',
  });
  expect([show(blog).match(/\/files\/[\w.]+/g), messagesOf(blog).length]).toEqual([['/files/c.pdf'], 2]);
});

test.each([
  ['Jekyll', '1. a\n  - b\n  - c\n1. d', '<ol><li>a<ul><li>b</li><li>c</li></ul></li><li>d</li></ol>'],
  ['Jekyll', 'a\\\\\nb', '<p>a<br>b</p>'],
  ['Jekyll', '`{{ "{{" }} 7*7 }}`', '<p><code>{{ 7*7 }}</code></p>'],
  ['Jekyll', 'a | b\nc | d', '<tr><td>a</td><td>b</td></tr><tr><td>c</td><td>d</td></tr>'],
  [
    'Ghost',
    '<table><tr><td rowspan="2">A</td><td>1</td></tr><tr><td>2</td></tr></table>',
    '<tr><td></td><td>2</td></tr>',
  ],
])('%s: %j keeps its shape', async (source, body, html) => {
  expect(show(await sources[source](body))).toContain(html);
});

test.each(['[toc]', '$$ a_1 + b_1 $$', '==marked==', '%% a remark %%'])(
  '%s is listed as damage',
  async (piece) => {
    expect(messagesOf(await sources.Jekyll(`Before ${piece}`))).toEqual([
      expect.stringContaining('shows as text'),
    ]);
  },
);

test.each([
  ['<em>Impact<br></em>Anyone can read it.', '<p><em>Impact</em><br>Anyone can read it.</p>'],
  ['a<strong><br>b </strong>c', '<p>a<br><strong>b</strong> c</p>'],
  ['<del>a<br></del>b', '<p><del>a</del><br>b</p>'],
  ['<a href="/a">a<br></a>b', '<p><a href="/a">a</a><br>b</p>'],
  ['<em>a</em><em>b</em>', '<p><em>a</em><em>b</em></p>'],
  ['<div><em><p>a</p><p>b</p></em></div>', '<p><em>a</em></p><p><em>b</em></p>'],
  ['<code>a_*<a href="/b?c&amp;d">b()</a></code>', '<p><code>a_*<a href="/b?c&amp;d">b()</a></code></p>'],
  [
    '<code><a href="javascript:a">b</a></code>',
    '<p><code>&lt;a href=&quot;javascript:a&quot;&gt;b&lt;/a&gt;</code></p>',
  ],
])('WordPress: %j keeps its emphasis and links, and shows no marks', async (content, html) => {
  const blog = await sources.WordPress(content);
  expect([show(blog).replace(/(<\/?)s>/g, '$1del>'), messagesOf(blog)]).toEqual([html, []]);
});

test('a link in a block of code gives its words, and is listed', async () => {
  const blog = await sources.WordPress('<pre>see <a href="https://example.com/a">this</a></pre>');
  expect(blog.posts[0].content).toBe('```\nsee this\n```');
  expect(messagesOf(blog)).toEqual([
    'The link to https://example.com/a in a block of code is now only its words.',
  ]);
});
