import { toHtml } from './html';

const site = { origin: 'https://firm.example', pageUrl: 'https://firm.example/blog/post' };

test.each([
  ['/images/a.png', 'https://firm.example/images/a.png'],
  ['#fn-1', 'https://firm.example/blog/post#fn-1'],
  ['other', 'https://firm.example/blog/other'],
  ['//other.example/a', 'https://other.example/a'],
  ['mailto:a@firm.example', 'mailto:a@firm.example'],
])('in a feed %s is %s', (url, absolute) => {
  expect(toHtml([['a', { href: url }, ['img', { src: url }]]], site)).toBe(
    `<a href="${absolute}"><img src="${absolute}"></a>`,
  );
});

test('text and attributes are escaped, and what XML forbids is replaced', () => {
  expect(toHtml([['abbr', { title: '"\x01' }, '<&>\x1b\uFFFF\uD800😀']], site)).toBe(
    '<abbr title="&quot;\uFFFD">&lt;&amp;&gt;\uFFFD\uFFFD\uFFFD😀</abbr>',
  );
});
