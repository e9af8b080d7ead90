import { join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { mediaPathOf, readBlog } from '../testing/read-blog';
import { samplePng, sampleProse, writeFiles } from '../testing/sample-files';
import { temporaryFolder } from '../testing/temporary-folder';
import { buildWordPressExport, wxrOf } from '../testing/wordpress-export';

const read = (...items: Parameters<typeof wxrOf>[0]) =>
  readBlog(join(writeFiles(temporaryFolder(), { 'a.xml': wxrOf(items) }), 'a.xml'));

test('a WordPress export gives its posts from both editors', async () => {
  const folder = temporaryFolder();
  const { posts, skipped } = await readBlog(buildWordPressExport(folder), {
    mediaDir: join(folder, 'uploads'),
  });
  expect(posts).toMatchObject([
    {
      author: 'Sample Author',
      tags: ['R&D', 'web'],
      publishedAt: new Date('2023-12-11T09:30Z'),
      oldPaths: ['/2023/12/sample-classic/', '/2023/12/first-name/', '/?p=1'],
      content: [
        sampleProse,
        'It quotes \\<script>alert(1)\\</script> in a café.',
        `![Flow](${mediaPathOf(samplePng(1))})`,
        'A sample caption',
        '```c\n#include <stdio.h>\n\nint a[1];\n```',
      ].join('\n\n'),
      remarks: [],
    },
    {
      content: `${sampleProse}\n\n\`\`\`bash\nid | tee out\n\`\`\`\n\n| | |\n| --- | --- |\n| Input | Result |\n| \`a\\|b\` |  |`,
    },
    { isDraft: true, oldPaths: [] },
    { isDraft: true, pagePath: '/about/' },
  ]);
  expect(skipped).toEqual([]);
});

test('private and password-protected posts are drafts, and the trash stays out', async () => {
  const { posts, skipped } = await read(
    { title: 'a', content: 'a', status: 'private' },
    { title: 'b', content: 'b', more: '<wp:post_password>sample</wp:post_password>' },
    { title: 'c', content: 'c', status: 'future' },
    { title: 'd', content: 'd', status: 'trash' },
  );
  expect(posts.map((post) => post.isDraft)).toEqual([true, true, false]);
  expect(skipped).toHaveLength(1);
});

test.each([
  ['a\nb\n\nc', 'a  \nb\n\nc'],
  ['<h2>a</h2>\nb\n\n<ul>\n<li>c</li>\n\n<li>d</li>\n</ul>\ne', '## a\n\nb\n\n-   c\n-   d\n\ne'],
  ['<pre class="brush: js">a\n\n[code]b[/code]</pre>', '```js\na\n\n[code]b[/code]\n```'],
  ['[code]a &lt; b\u001b[/code]', '```\na < b␛\n```'],
  ['<pre>Host: <strong>example.com</strong></pre>', '```\nHost: example.com\n```'],
  ['<pre class="wp-block-code"><code>get <b>&lt;a></b></code></pre>', '```\nget <a>\n```'],
  ['a\n\nhttps://example.com/v', 'a\n\n[https://example.com/v](https://example.com/v)'],
  ['<a href="#h-1">a</a><h2 id="h-1">The bug</h2>', '[a](#h-1)\n\n## <a id="h-1"></a>The bug'],
  ['<b>Impact:</b>high, <b>Fix: </b>none<i></i>', '<strong>Impact:</strong>high, **Fix:** none'],
  ['[[1, 2]] and [sic]', '\\[\\[1, 2\\]\\] and \\[sic\\]'],
  ['<iframe src="https://example.com/v"></iframe>', '[https://example.com/v](https://example.com/v)'],
])('%j becomes %j', async (content, markdown) => {
  expect((await read({ title: 'a', content })).posts).toMatchObject([{ content: markdown, remarks: [] }]);
});

test.each([
  ['<script>alert(1)</script>', '&lt;script&gt;alert(1)&lt;/script&gt;'],
  ['a <svg/onload=alert(1)> b', '&lt;svg/onload=alert(1)&gt;'],
  ['<img src=x onerror=alert(1)>', '&lt;img src=x onerror=alert(1)&gt;'],
  ['<pre>#include <stdio.h></pre>', '#include &lt;stdio.h&gt;'],
  ['<code><?php system($a); ?></code>', '&lt;?php system($a); ?&gt;'],
  ['&amp;lt;b&amp;gt; *a* __proto__', '&amp;lt;b&amp;gt; *a* __proto__'],
  ['<a href="javascript:alert(1)">a</a>', '[a](javascript:alert(1))'],
])('%j stays visible', async (content, shown) => {
  const { posts } = await read({ title: 'a', content });
  expect(new MarkdownIt({ html: true }).render(posts[0]?.content ?? '')).toContain(shown);
});

test('footnotes come from beside the text', async () => {
  const { posts } = await read({
    title: 'a',
    content:
      '<p>a<sup data-fn="5e1f" class="fn"><a href="#5e1f" id="5e1f-link">1</a></sup></p><!-- wp:footnotes /-->',
    more: '<wp:postmeta><wp:meta_key>footnotes</wp:meta_key><wp:meta_value><![CDATA[[{"content":"A <em>note</em>","id":"5e1f"}]]]></wp:meta_value></wp:postmeta>',
  });
  expect(posts).toMatchObject([{ content: 'a[^1]\n\n[^1]: A *note*', remarks: [] }]);
});

test('an unknown shortcode stays as text and its line is named', async () => {
  const { posts } = await read({ title: 'a', content: 'a\n\n[gallery ids="1,2"]' });
  expect(posts).toMatchObject([
    { content: 'a\n\n\\[gallery ids="1,2"\\]', remarks: [{ file: 'a.xml', line: 20 }] },
  ]);
});

test('an export cannot pull in a file through an entity', async () => {
  const folder = writeFiles(temporaryFolder(), { 'private.txt': 'A private sample' });
  const xml = wxrOf([])
    .replace('<rss', `<!DOCTYPE rss [<!ENTITY file SYSTEM "file://${folder}/private.txt">]>\n<rss`)
    .replace('</title>', '&file;</title>');
  await expect(readBlog(join(writeFiles(folder, { 'a.xml': xml }), 'a.xml'))).rejects.toThrow(
    'broken at line',
  );
});

const field = (key) =>
  `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value>1</wp:meta_value></wp:postmeta>`;

test.each([
  ['MemberPress', { type: 'memberpressrule' }],
  ['MemberPress', { type: 'page', content: '[mepr-login-form]' }],
  ['Paid Memberships Pro', { type: 'page', content: '<!-- wp:pmpro/checkout-page /-->' }],
  ['Paid Memberships Pro', { content: '[membership level="1"]a[/membership]' }],
  ['Restrict Content', { type: 'page', content: '[register_form]' }],
  ['s2Member', { more: field('s2member_ccaps_req') }],
  ['WooCommerce Memberships', { type: 'wc_membership_plan' }],
  ['WooCommerce Memberships', { type: 'page', more: field('_wc_memberships_force_public') }],
  ['Members', { status: 'trash', more: field('_members_access_role') }],
  ['Ultimate Member', { type: 'page', content: '[ultimatemember form_id="7"]' }],
])('a trace of %s in %j holds a post that has none', async (plugin, trace) => {
  const { posts } = await read(
    { title: 'Plain', content: sampleProse },
    { title: 'Other', content: '', ...trace },
  );
  expect(posts[0]).toMatchObject({
    isDraft: true,
    isHeld: true,
    remarks: [{ message: `${plugin} may have kept this post for members, so it is a draft.` }],
  });
});

test('a post that only quotes a membership plugin holds nothing', async () => {
  const content = 'MemberPress has <code>[mepr-active]</code>, and another has [[pmpro_levels]].';
  expect((await read({ title: 'Sample', content })).posts).toMatchObject([{ isDraft: false }]);
});
