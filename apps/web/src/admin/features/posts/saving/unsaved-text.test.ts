import { keepStorageFor } from '../../../../shared/storage';
import {
  claimUnsavedText,
  clearUnsavedText,
  findUnsavedText,
  hasUnclaimedText,
  listUnsavedImages,
  storeUnsavedText,
} from './unsaved-text';

const saved = {
  title: 'A title',
  content: 'Saved',
  author: 'The firm',
  tags: [],
  slug: '',
  publishedAt: null,
};
const edited = (changes) => ({ version: 3, fields: { ...saved, ...changes } });

beforeEach(() => keepStorageFor(1));

test.each([
  { title: 'Another title' },
  { content: 'Unsaved' },
  { author: 'A guest' },
  { tags: ['web'] },
  { slug: 'a-slug' },
  { publishedAt: '2026-03-01T09:00:00.000Z' },
])('the unsaved edit %j is found for its own post only', (changes) => {
  storeUnsavedText(7, 'tab', edited(changes));
  expect(findUnsavedText(7, saved)).toEqual({ ...edited(changes), editorId: 'tab' });
  expect(findUnsavedText(8, saved)).toBeUndefined();
});

test('text that the server has, apart from outer white space, is cleared and not offered', () => {
  storeUnsavedText(7, 'tab', edited({ title: 'A title ' }));
  expect(findUnsavedText(7, saved)).toBeUndefined();
  expect(localStorage).toHaveLength(0);
});

test('one tab neither overwrites nor clears the text of another', () => {
  storeUnsavedText(7, 'first', edited({ content: 'First' }));
  storeUnsavedText(7, 'second', edited({ content: 'Second' }));
  clearUnsavedText(7, 'second');
  expect(findUnsavedText(7, saved)).toMatchObject({ editorId: 'first', fields: { content: 'First' } });
});

test('unsaved text is kept for its author alone', () => {
  storeUnsavedText(7, 'tab', edited({ content: 'Unsaved' }));
  keepStorageFor(2);
  expect([findUnsavedText(7, saved), hasUnclaimedText(7)]).toEqual([undefined, false]);
  keepStorageFor(1);
  expect(findUnsavedText(7, saved)).toMatchObject({ fields: { content: 'Unsaved' } });
});

test('text that an earlier release left in the browser is found once it is claimed', () => {
  localStorage.setItem('unsaved-post-7', JSON.stringify({ '1-2': edited({ content: 'Unsaved' }) }));
  expect([findUnsavedText(7, saved), hasUnclaimedText(7)]).toEqual([undefined, true]);
  claimUnsavedText(7);
  expect(hasUnclaimedText(7)).toBe(false);
  expect(findUnsavedText(7, saved)).toMatchObject({ version: 3, fields: { content: 'Unsaved' } });
});

test('the images in unsaved text are listed by post, also to a colleague', () => {
  const path = `/media/${'a'.repeat(32)}`;
  localStorage.setItem('other', path);
  storeUnsavedText(7, 'tab', edited({ content: `![A view](${path})` }));
  keepStorageFor(2);
  expect(listUnsavedImages()).toEqual([{ id: 7, paths: [path] }]);
});
