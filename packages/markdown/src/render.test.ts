import type { PostNode } from '@postern/contracts/post-body';
import { toHtml } from './html';
import { childrenOf } from './nodes';
import { renderMarkdown } from './render';

const site = { origin: 'https://firm.example', pageUrl: 'https://firm.example/post' };
const render = (source: string) =>
  renderMarkdown(source, (path) => (path === '/known.png' ? { width: 4, height: 3 } : undefined));
const html = (source: string) =>
  toHtml(render(source).nodes, site)
    .replaceAll(site.pageUrl, '')
    .replaceAll(site.origin, '')
    .replaceAll('\n', '');
const exactText = (node: PostNode): string =>
  typeof node === 'string' ? node : childrenOf(node).map(exactText).join('');

test.each([
  [
    'marks become elements',
    '*a* **b** ~~c~~ `d`',
    '<p><em>a</em> <strong>b</strong> <s>c</s> <code>d</code></p>',
  ],
  ['bare URLs and punctuation stay as typed', "https://a.example -- 'b'", "<p>https://a.example -- 'b'</p>"],
  ['a list keeps its first number', '3. a', '<ol start="3"><li>a</li></ol>'],
  [
    'a task has a named checkbox',
    '- [x] a',
    '<ul><li class="task"><input type="checkbox" disabled="" checked="" aria-label="Done"> a</li></ul>',
  ],
  [
    'cells are aligned by class, and surplus cells are kept',
    '|a|\n|-:|\n|b||c|',
    '<table><thead><tr><th class="align-right">a</th></tr></thead><tbody><tr><td class="align-right">b||c</td></tr></tbody></table>',
  ],
  [
    'only external links hide the referrer',
    '[a](https://a.example) [b](/b)',
    '<p><a href="https://a.example" rel="noreferrer">a</a> <a href="/b">b</a></p>',
  ],
  ['a link with no text shows its URL', '[](/b)', '<p><a href="/b">/b</a></p>'],
  ['no definition is shown', '[a]\n\n[a]: /b\n[old]: /c', '<p><a href="/b">a</a></p>'],
  [
    'an empty header is left out',
    '| | |\n|-|-|\n|a|b|',
    '<table><tbody><tr><td>a</td><td>b</td></tr></tbody></table>',
  ],
  [
    'an anchor keeps its id, unless that is taken',
    '## <a name="own"></a>B\n<a id="own">c</a><a id="main"></a><a id="b"></a>',
    '<h2 id="b"><span id="own"></span>B</h2><p><span>c</span><span></span><span></span></p>',
  ],
  [
    'a video on this site plays',
    '<video src="/files/a.mp4" controls></video>',
    '<p><video src="/files/a.mp4" controls="" preload="metadata"></video></p>',
  ],
  ...['nope title="a.c"', 'nope:a.c', '{.nope}', 'nope,linenos'].map((info) => [
    `the info string ${info} gives only a language`,
    `~~~${info}\na\n~~~`,
    '<pre data-language="nope"><code>a</code></pre>',
  ]),
  ['an info string with no language is not shown', '~~~title="a"\na\n~~~', '<pre><code>a</code></pre>'],
  [
    'a known image has its size',
    '![a](/known.png)',
    '<p><img src="/known.png" alt="a" loading="lazy" width="4" height="3"></p>',
  ],
  ['an unknown image has no size', '<img src="/b.png">', '<p><img src="/b.png" alt="" loading="lazy"></p>'],
  [
    'a remote image is a link',
    '![a](//a.example/a)',
    '<p><a href="https://a.example/a" rel="noreferrer">a</a></p>',
  ],
  ['a remote image in a link is its text', '[![a](https://a.example/a)](/b)', '<p><a href="/b">a</a></p>'],
  [
    'harmless HTML is kept',
    'a <KBD>b</KBD><br/><abbr title="&lt;">c</abbr>',
    '<p>a <kbd>b</kbd><br><abbr title="&lt;">c</abbr></p>',
  ],
  [
    'a raw table gets its body and end tags',
    '<table>\n<tr><td>a<td>b\n</table>',
    '<table><tbody><tr><td>a</td><td>b</td></tr></tbody></table>',
  ],
  [
    'Markdown renders in details',
    '<details open>\n<summary>a</summary>\n\n- b\n\n</details>',
    '<details open=""><summary>a</summary><ul><li>b</li></ul></details>',
  ],
  [
    'details need no blank lines',
    '<details><summary>a</summary>\n*b*</details>\n\nc',
    '<details><summary>a</summary><p><em>b</em></p></details><p>c</p>',
  ],
  [
    'an unknown language is plain',
    '```nope {linenos=true}\na\n```',
    '<pre data-language="nope"><code>a</code></pre>',
  ],
  ['no language is guessed', '```\nreturn 1\n```', '<pre><code>return 1</code></pre>'],
])('%s', (_, source, expected) => {
  expect(html(source)).toBe(expected);
});

test.each([
  '<script>document.write("<b>a</b>")</script>',
  'a <script>b*c*d\\.e</script>',
  '<img src=x onerror=alert(1)>',
  '<b class="a">b</b>',
  '<a id="main" href="/">b</a>',
  '<a href="java&#9;script:alert(1)">b</a>',
  '<a href="/a" href="/b">b</a>',
  '<input type="checkbox">',
  '[a](JaVaScRiPt:alert(1))',
  '![a](data:image/png;base64,AAAA)',
  '<vbscript:run>',
  '<!-- <b>a</b> -->',
  '<![CDATA[a]]>',
  '<!DOCTYPE a>',
  '<?php a ?>',
  '</div>',
  'the <b> and <div> tags',
  '<td>a</td>',
  '^[a-z]+$',
  '<video src="//a.example/a.mp4"></video>',
  '<video src="/a.mp4">a</video>',
  '[^unused]: a note',
])('%s shows as it was typed', (source) => {
  expect(render(source).text).toBe(source);
});

test('a scheme disguised with character references makes no link', () => {
  expect(html('[a](&#106;ava&Tab;script&colon;b)')).toBe('<p>[a](java\tscript:b)</p>');
});

test('headings start at h2 and skip no level, and the first two levels are listed', () => {
  const source = '# A\n#### Ü *b*!\n##### C\n## D';
  expect(html(source)).toBe(
    '<h2 id="a">A</h2><h3 id="ü-b">Ü <em>b</em>!</h3><h4 id="c">C</h4><h3 id="d">D</h3>',
  );
  expect(render(source).headings).toEqual([
    { id: 'a', depth: 2, text: 'A' },
    { id: 'ü-b', depth: 3, text: 'Ü b!' },
    { id: 'd', depth: 3, text: 'D' },
  ]);
});

test('a heading never takes the id of another, of the page or of a footnote', () => {
  const { headings } = render('# A\n# A\n# A 1\n# Main\n# fn 1[^n]\n# ?\n\n[^n]: note');
  expect(headings.map(({ id }) => id)).toEqual(['a', 'a-1', 'a-1-1', 'main-1', 'fn-1-1', 'section']);
});

test('a footnote links back to each of its references by name', () => {
  const page = html('a[^n] b[^n]\n\n[^n]: note');
  expect(page).toContain(
    '<sup class="footnote-ref"><a href="#fn-1" id="fnref-1-2" aria-label="Footnote 1">1</a>',
  );
  expect(page).toContain(
    '<li id="fn-1"><p>note <a href="#fnref-1" class="footnote-backref" aria-label="Back to',
  );
  expect(page).toContain('<a href="#fnref-1-2" class="footnote-backref" aria-label="Back to reference 1-2">');
});

test('the text has code and notes, but no marks', () => {
  expect(render('# A\n\nb**c**[^n]  \nd\n\n- e\n- f\n\n```js\ng  = 1\n```\n[^n]: h').text).toBe(
    'A bc d e f g = 1 h',
  );
});

test.each(['js', 'py', 'sh', 'html', 'ps1', 'asm', 'C++', 'sql'])(
  '%s is highlighted, with its text unchanged',
  (name) => {
    const code = '\n\tif (a < 1) echo "&amp;" \'b\' <i>\x1b  \n';
    const source = `~~~${name}\n${code}~~~`;
    expect(html(source)).toContain('<span class="hljs-');
    expect(render(source).nodes.map(exactText)).toEqual([code]);
  },
);

test('a very large block of code is plain', () => {
  expect(html(`~~~js\n${'let a = 1;\n'.repeat(5000)}~~~`)).not.toContain('<span');
});
