import { parseData } from './front-matter';

test('a YAML tag builds no object and runs no code', () => {
  const yaml = 'a: !!js/function "function () {}"\nb: !ruby/object:Sample { c: d }\n__proto__: { e: f }';
  const data = parseData(yaml, 'YAML', 'The front matter');
  expect([data.a, data.b, data.e]).toEqual(['function () {}', { c: 'd' }, undefined]);
});
