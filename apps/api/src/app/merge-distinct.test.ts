import { mergeDistinct } from './merge-distinct';

test('a name that two modules declare stops the start, and is named', () => {
  expect(mergeDistinct([{ inbox: 1 }, {}, { blog: 2 }])).toEqual({ inbox: 1, blog: 2 });
  expect(() => mergeDistinct([{ inbox: 1, blog: 2 }, { blog: 3 }])).toThrow('"blog"');
});
