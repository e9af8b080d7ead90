import { findMediaPaths } from './media-paths';

test('each media path is listed once, and only with a whole hash', () => {
  const a = `/media/${'a'.repeat(32)}`;
  const b = `/media/${'0'.repeat(32)}`;
  expect(findMediaPaths(`![](${a}) <img src="${b}"> ${a} /media/abc /media/${'c'.repeat(33)}`)).toEqual([
    a,
    b,
  ]);
  expect(findMediaPaths('No images.')).toEqual([]);
});
