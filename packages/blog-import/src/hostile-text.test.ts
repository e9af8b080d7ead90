// Each text is the body of a post, and goes through the whole import: a crash there would stop every later post.
import { join } from 'node:path';
import { renderMarkdown } from '@postern/markdown/render';
import { flood, fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { parsePostDate } from './dates';
import { readBlog } from './testing/read-blog';
import { writeFiles } from './testing/sample-files';
import { temporaryFolder } from './testing/temporary-folder';
import { wxrOf } from './testing/wordpress-export';

jest.setTimeout(fuzzTimeoutMs);

const list = (pieces) => pieces.split('¦');
const html = [
  ...'a b em code pre p div table tr td ul li h2 blockquote svg script style video details figure'
    .split(' ')
    .flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...list(
    '<¦>¦<a ¦<a href="/a">¦<a href="#a">¦<h2 id=b>¦<p id=a>¦<img src="a.png">¦<img ¦ src=¦<br>¦<p hidden>¦<!--¦-->',
  ),
  ...list(
    '&amp;¦&#¦<td colspan=50 rowspan=50>¦<iframe src="//a.example">¦<script src="//gist.github.com/a.js">¦=',
  ),
];
const markdown = list(
  '*¦**¦_¦`¦```¦[¦]¦](¦)¦(¦![¦[a](b)¦[a]: ¦[^a]¦[^a]: ¦# ¦> ¦- ¦1. ¦    ¦|¦ | ¦---¦https://a.example/¦{#a}¦{¦}¦: ',
);
const kramdown = list(
  '{:¦{: .a}¦{: #a}¦{:toc}¦{::comment}¦{:/}¦{::options ¦{: hidden=""}¦*[a]: ¦+-¦\\\\¦<div markdown="1">¦</div>¦<b>¦<!--¦-->',
);
const liquid = [
  ...list(
    '{%¦%}¦{{¦}}¦{{ site.url }}¦{{ "a" ¦| relative_url¦{% post_url a %}¦{% link ¦{% gist a %}¦`¦```¦-¦{% if¦{% endif',
  ),
  ...list('raw¦comment¦highlight c¦if a¦capture a').flatMap((tag) => [
    `{% ${tag} %}`,
    `{% end${tag.split(' ')[0]} %}`,
  ]),
];
const hugo = list(
  '{{<¦>}}¦{{%¦%}}¦{{</*¦*/>}}¦{{< figure ¦src=¦{{< ref "a" >}}¦{{< highlight c >}}¦{{< /highlight >}}¦{{< private >}}¦{{< /private >}}¦{{< a >}}¦{{< youtube ¦`¦```¦https://a.example¦(',
);
const wordPress = list(
  '[¦]¦[[¦[a b=c]¦[/a]¦[code]¦[/code]¦[code ¦[caption]¦[/caption]¦[embed]¦[/embed]¦[embed¦[video src="a.mp4"]¦[restrict]¦[/restrict]¦<pre>¦</pre>¦<pre¦<code>¦</code>¦<!-- wp:code {¦"language":"c"¦} -->¦<!-- wp:a/b -->¦<!-- /wp:a/b -->¦<!-- wp:a /-->¦<!-- wp:a/members -->¦<figure>¦<img src=a>¦https://a.example',
);
const ghost = list(
  '<a class="kg-bookmark-container" href="a">¦</a>¦<button class="kg-a">¦</button>¦<div class="kg-audio-player">¦<div class="kg-a">¦</div>¦<svg>¦<!--kg-gated-block:begin ¦nonMember:true¦-->¦<!--kg-gated-block:end-->¦<p data-gh-segment>¦<figure class="kg-embed-card"><blockquote>¦</blockquote>¦<script async></script>¦__GHOST_URL__',
);
const frontMatter = list(
  '---\n¦+++\n¦title: ¦title = ¦tags: ¦date: ¦aliases: ¦url: ¦slug: ¦draft: ¦{¦}¦[¦]¦,¦: ¦- ¦&a ¦*a¦<<: ¦|¦#¦!!¦? ¦%¦/¦.¦"title":¦2023-12-11¦__proto__',
);

const page = (body) => `---\ntitle: Sample\ndate: 2023-12-11\n---\n${body}\n`;
const folders = {};
const reader =
  (name, toFiles, path = '') =>
  (text) =>
    readBlog(join(writeFiles((folders[name] ??= temporaryFolder()), toFiles(text)), path));
const readers = {
  Jekyll: reader('jekyll', (text) => ({ '_config.yml': 'title: a', '_posts/2023-12-11-a.md': page(text) })),
  Hugo: reader('hugo', (text) => ({ 'hugo.toml': 'title = "a"', 'content/posts/a.md': page(text) })),
  WordPress: reader(
    'wordpress',
    (content) => ({
      'a.xml': wxrOf([{ title: 'a', content: content.replaceAll(']]>', ']]]]><![CDATA[>') }]),
    }),
    'a.xml',
  ),
  Ghost: reader(
    'ghost',
    (text) => ({ 'a.json': JSON.stringify({ data: { posts: [{ title: 'a', html: text }] } }) }),
    'a.json',
  ),
  file: reader('file', (text) => ({ 'a.md': `---\n${text}\n---\na` })),
};

/** The post is read, or else it is skipped with a cause. */
const isAccountedFor = (source) => async (text) => {
  const { posts, skipped } = await readers[source](text);
  expect(posts.length + skipped.length).toBe(1);
};

test.each([
  ['HTML from WordPress', 'WordPress', html],
  ['HTML in Markdown', 'Jekyll', [...html, ...markdown]],
  ['Markdown', 'Hugo', markdown],
  ['kramdown', 'Jekyll', [...kramdown, ...markdown]],
  ['Liquid', 'Jekyll', liquid],
  ['Hugo’s shortcodes', 'Hugo', hugo],
  ['WordPress’s shortcodes and blocks', 'WordPress', wordPress],
  ['Ghost’s cards', 'Ghost', ghost],
  ['front matter', 'file', frontMatter],
])('no text stops the import: %s', (_, source, pieces) => fuzz(pieces, isAccountedFor(source)));

/** Code, comments and a second gate may rightly turn a gate into text or end it, so their pieces are left out. */
const without = (pattern, pieces) => pieces.filter((piece) => !pattern.test(piece));

test.each([
  ['WordPress', '[restrict]', '[/restrict]', without(/restrict/, [...wordPress, ...html])],
  ['WordPress', '<!-- wp:pmpro/membership -->', '<!-- /wp:pmpro/membership -->', [...wordPress, ...html]],
  ['WordPress', '<div hidden>', '</div>', without(/div|<!--|^<(a |img )?$/, html)],
  [
    'Ghost',
    '<!--kg-gated-block:begin nonMember:false -->',
    '<!--kg-gated-block:end-->',
    without(/gated/, [...ghost, ...html]),
  ],
  ['Jekyll', '{% comment %}', '{% endcomment %}', without(/endcomment/, [...liquid, ...markdown])],
  ['Jekyll', '{% if a %}', '{% endif %}', without(/endif/, [...liquid, ...markdown])],
  ['Jekyll', '<!-- ', ' -->', without(/>/, [...kramdown, ...markdown])],
  ['Hugo', '{{< private >}}', '{{< /private >}}', without(/private/, [...hugo, ...markdown])],
])('%s: private text in %s stays out, whatever is in there with it', (source, open, close, pieces) =>
  fuzz(pieces, async (text) => {
    const { posts } = await readers[source](
      `Before\n\n${open}${text} SECRET ${text} SECRET${close}\n\nAfter`,
    );
    expect(posts.map(({ content }) => content).join()).not.toContain('SECRET');
  }),
);

test('inline HTML keeps its words, and shows no marks', () => {
  const tags = ['strong', 'em', 'code', 'span', 'a href="/a"'];
  const pieces = [
    ...tags.map((tag) => `<${tag}>`),
    ...list('</>¦</>¦</>¦</>¦<br>¦word¦word¦.¦(¦*¦_¦`¦!¦[¦]¦~¦%'),
  ];
  return fuzz(pieces, async (text) => {
    const open = [];
    const closeLast = () => (open.length > 0 ? `</${open.pop()}>` : '');
    const balanced = text
      .slice(0, 2000)
      .replace(/[^ -~]/g, ' ')
      .replace(/<(\w*)(?:[ /][^<>]*)?(?:>|$)/g, (tag, name) => {
        if (!tag.endsWith('>') || (name && open.includes(name))) return '';
        if (name && name !== 'br') open.push(name);
        return name ? tag : closeLast();
      });
    const body = `<p>x${balanced}y${open
      .map((name) => `</${name}>`)
      .reverse()
      .join('')}</p>`;
    const { posts } = await readers.Ghost(body.replaceAll('%', '&lt;'));
    const shown = renderMarkdown(posts[0].content, () => undefined).text.replaceAll('/a', '');
    const seen = body.replace(/<[^<>]*>/g, '').replaceAll('%', '<');
    expect(shown.replace(/\s/g, '')).toBe(seen.replace(/\s/g, ''));
  });
});

test('a date is a real instant or a named problem', () =>
  fuzz(list('2023¦12¦31¦99¦0¦-¦/¦.¦:¦T¦Z¦+¦dec¦pm¦gmt¦mon,¦09:30¦2023-12-11'), (text) => {
    const date = parsePostDate(text, 'UTC', 'America/New_York');
    expect('problem' in date || Number.isFinite(date.instant.getTime())).toBe(true);
  }));

test.each([
  ['Jekyll', { unit: '<!--' }],
  ['Jekyll', { start: 'a ', unit: '<!--', end: '\n\n-->' }],
  ['Jekyll', { unit: '{::comment}' }],
  ['Jekyll', { unit: '<pre>sample text ' }],
  ['Jekyll', { unit: '<h2 id=b>', secondUnit: '</h2>' }],
  ['Jekyll', { unit: '<video>', secondUnit: '</video>' }],
  ['Jekyll', { start: 'a\n{:', unit: ' hidden=' }],
  ['Jekyll', { start: '](a', unit: ' ', end: 'a' }],
  ['Jekyll', { start: '# ', unit: ' ', end: 'a' }],
  ['Jekyll', { start: '1. ', unit: ' ', end: 'a' }],
  ['Jekyll', { start: '[a]:', unit: '\t', end: '\n\n' }],
  ['Jekyll', { unit: '{% if a %}' }],
  ['Jekyll', { start: '{% if a %}', unit: '{% if a %}{% endif %}', end: '{% endif' }],
  ['Hugo', { start: '```\n', unit: '<a b\n' }],
  ['Hugo', { start: '1. # ', unit: '{#a}', secondUnit: '\\' }],
  ['WordPress', { unit: '<pre>[code]' }],
  ['WordPress', { unit: '<!-- wp:a {' }],
  ['WordPress', { start: '<!-- wp:', unit: 'code', middle: ' {', secondUnit: '"language":"c"' }],
  ['WordPress', { start: '<a', unit: 'a', end: '<' }],
  ['WordPress', { start: '<table><tr>', unit: `<td>${'a '.repeat(20)}` }],
  ['WordPress', { start: '<ol>', unit: '<li>a' }],
  ['WordPress', { unit: '<div>' }],
  ['WordPress', { start: '<pre>a', unit: ' ', end: 'b' }],
  ['Hugo', { start: '[a]: ', unit: 'aaaaaaaa', middle: '\n\n', secondUnit: '[a] ' }],
  ['Ghost', { unit: '<button class="kg-a">' }],
  ['Ghost', { unit: '<a class="kg-bookmark-container" href="a">' }],
])('%s: the flood %j is read in linear time', (source, given) => flood(given, isAccountedFor(source)));

test('front matter that overflows the stack skips its post', () =>
  flood({ unit: '\t? ', secondUnit: ']draft: ' }, isAccountedFor('file'), 48_000));

test.each([
  ['Jekyll', `<!-- ${'a '.repeat(20_000)}SECRET -->`],
  ['Jekyll', '<!--\nSECRET\n*[a]: b -->'],
  ['Jekyll', '{% comment %}{% comment %}a{% endcomment %}SECRET{% endcomment %}'],
  ['Hugo', '{{< private >}}{{< private >}}a{{< /private >}}SECRET{{< /private >}}'],
  ['WordPress', '<!-- wp:a/members --><!-- /wp:group -->SECRET<!-- /wp:a/members -->'],
])('%s: private text stays out when it is long or nested (%#)', async (source, text) => {
  const { posts } = await readers[source](`Before\n\n${text}\n\nAfter`);
  expect(posts[0].content).toMatch(/^Before\s+After$/);
});
