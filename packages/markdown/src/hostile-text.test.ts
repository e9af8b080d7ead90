import type { PostElement, PostNode } from '@postern/contracts/post-body';
import { fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import fc from 'fast-check';
import { parseFragment, type DefaultTreeAdapterTypes } from 'parse5';
import { SaxesParser } from 'saxes';
import { toHtml } from './html';
import { childrenOf } from './nodes';
import { renderMarkdown } from './render';

const site = { origin: 'https://firm.example', pageUrl: 'https://firm.example/blog/post' };
const render = (source: string) => renderMarkdown(source, () => undefined);
const settings = { seed: 5, numRuns: 300 };

const tagNames =
  'b code p div pre h1 ul li dl dd table caption tbody tr td details summary figure a script svg'.split(' ');
const pieces = [
  ...tagNames.flatMap((tag) => [`<${tag}>`, `</${tag}>`]),
  ...[
    '\n',
    '\n',
    '\n\n',
    '\n\n',
    '\r',
    '\0',
    '\t',
    ' ',
    '    ',
    '&#13;',
    '&#0;',
    '&amp;',
    '\uD800',
    '"',
    "'",
    '<',
    '>',
    '\\',
  ],
  ...[
    '*',
    '**',
    '~~',
    '`',
    '\n```\n',
    '\n# ',
    '\n> ',
    '\n- ',
    '\n- [x] ',
    '\n1. ',
    '|',
    '\n|a|\n|:-|\n',
    '[',
    ']',
    '![',
    '[^n]',
    '\n[^n]: ',
  ],
  ...[
    '<a href="/a">',
    '<a href="java&#9;script:a">',
    '<img src="/\\a.example">',
    '<img src=//a.example>',
    '<b id=a>',
    '<a id=a>',
    '<video src=/a></video>',
    '<br>',
    '<hr>',
  ],
  ...[
    '<img src=x onerror=a>',
    '<!--',
    '-->',
    '<![CDATA[',
    '<?',
    '](/a)',
    '](javascript:a)',
    '](data:a)',
    '<https://a.example>',
    'word',
  ],
];
const fragment = fc.constantFrom(...pieces);
const { text: nested } = fc.letrec<{ text: string; piece: string }>((tie) => ({
  text: fc.array(tie('piece'), { maxLength: 6 }).map((all) => all.join('')),
  piece: fc.oneof(
    { maxDepth: 4 },
    fragment,
    fc
      .tuple(fc.constantFrom(...tagNames, 'a href="/a"', 'table><tr><td', 'ul><li'), tie('text'))
      .map(([tag, text]) => `<${tag}>${text}</${/^\w+/.exec(tag)?.[0]}>`),
  ),
}));
const hostileText = fc
  .array(fc.oneof(fragment, nested), { maxLength: 30, size: 'max' })
  .map((all) => all.join(''));

const elementsIn = (nodes: PostNode[]): PostElement[] =>
  nodes.flatMap((node) => (typeof node === 'string' ? [] : [node, ...elementsIn(childrenOf(node))]));
const depthOf = (nodes: PostNode[]): number =>
  nodes.reduce(
    (most, node) => (typeof node === 'string' ? most : Math.max(most, 1 + depthOf(childrenOf(node)))),
    0,
  );

function fromParser(node: DefaultTreeAdapterTypes.ChildNode): PostNode {
  if (!('tagName' in node)) return 'value' in node ? node.value : node.nodeName;
  const attributes = Object.fromEntries(node.attrs.map(({ name, value }) => [name, value]));
  return [node.tagName, attributes, ...node.childNodes.map(fromParser)];
}

const withoutUrls = (nodes: PostNode[]) =>
  JSON.stringify(nodes, (key, value: unknown) => (key === 'href' || key === 'src' ? '' : value));

test('only harmless tags, attributes and URLs come out', () => {
  const tags =
    /^(a|b|blockquote|br|caption|code|d[dl]|details|div|em|figure|h[2-6r]|img|input|li|[ou]l|p|pre|s|section|span|strong|summary|sup|video|t(able|body|head|[dhr]))$/;
  const names =
    /^(alt|aria-label|checked|class|controls|data-language|disabled|href|id|loading|preload|rel|src|start|title|type)$/;
  fc.assert(
    fc.property(hostileText, (source) => {
      for (const [tag, attributes] of elementsIn(render(source).nodes)) {
        expect(tag).toMatch(tags);
        expect(Object.keys(attributes).filter((name) => !names.test(name))).toEqual([]);
        if (attributes.href)
          expect(new URL(attributes.href, site.pageUrl).protocol).toMatch(/^(https?|mailto):$/);
        if (attributes.src) expect(new URL(attributes.src, site.pageUrl).origin).toBe(site.origin);
      }
    }),
    settings,
  );
});

test('an HTML parser builds the same tree from the output', () => {
  fc.assert(
    fc.property(hostileText, (source) => {
      const { nodes } = render(source);
      expect(withoutUrls(parseFragment(toHtml(nodes, site)).childNodes.map(fromParser))).toBe(
        withoutUrls(nodes),
      );
    }),
    settings,
  );
});

test('the output is well formed inside XML', () => {
  fc.assert(
    fc.property(hostileText, fc.string({ unit: 'binary-ascii' }), (source, noise) => {
      const html = toHtml(render(`${noise}\uFFFE${source}`).nodes, site);
      const escaped = html.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
      new SaxesParser().write(`<content>${escaped}</content>`).close();
    }),
    settings,
  );
});

test('a word placed anywhere in hostile text is still there to read', () => {
  fc.assert(
    fc.property(hostileText, hostileText, (before, after) => {
      const { nodes, text } = render(`${before} MARKER ${after}`);
      const labels = elementsIn(nodes).flatMap(([, { alt, 'data-language': language }]) => [alt, language]);
      expect([text, ...labels].join()).toMatch(/marker/i);
    }),
    settings,
  );
});

const fill = (piece: string, size = 100_000) => piece.repeat(size / piece.length);

test.each([
  ...[
    '> ',
    '- ',
    '<div>',
    '<b>',
    '</b>',
    '[',
    '![',
    '[^',
    '[a](',
    '<a b="',
    '<!--',
    'a <script>',
    '# a\n',
    '[^n]',
    '[^n]: ',
    '<details>\n',
  ].map((piece) => [JSON.stringify(piece), fill(piece)]),
  ['emphasis', `${fill('*a ', 100_000)}${fill('b* ', 100_000)}`],
  ['footnotes', Array.from({ length: 8000 }, (_, n) => `[^${n}]\n\n[^${n}]: a\n\n`).join('')],
  ['padded tables', fill(`${'|a'.repeat(250)}\n${'|-'.repeat(250)}\n${'a\n'.repeat(250)}\n`)],
  ['uses of one long URL', `[a]: /${fill('a', 100_000)}\n\n${fill('[a] ', 100_000)}`],
  ['unbroken code', fill(`~~~c\n${fill('a', 40_000)}\n~~~\n`)],
])('a flood of %s renders promptly, to a bounded depth and size, and loses nothing after it', (_, flood) => {
  const started = performance.now();
  const { nodes, text } = render(`[^n]: note\n\n${flood} MARKER`);
  expect(performance.now() - started).toBeLessThan(10_000);
  expect(depthOf(nodes)).toBeLessThan(80);
  expect(toHtml(nodes, site).length).toBeLessThan(100 * flood.length);
  expect(text.includes('MARKER')).toBe(true);
});

test(
  'raw HTML hides nothing that follows it, and lets no handler through',
  () =>
    fuzz(
      [...pieces, '<a ', '<img ', ' href=', ' onerror=', '<!', '<style>', '```c\n', '<textarea>'],
      (text) => {
        const { nodes, text: shown } = render(`${text}\n\nMARKER`);
        expect(shown).toContain('MARKER');
        expect(
          elementsIn(nodes).filter(([tag, attributes]) => tag === 'script' || 'onerror' in attributes),
        ).toEqual([]);
      },
    ),
  fuzzTimeoutMs,
);
