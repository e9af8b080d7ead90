import { mergeSection } from './section-merge';

test('other work gets its turn while two edits of the publications are merged', async () => {
  const seen = ['1', '2'].map((id) => ({
    title: `Sample ${id}`,
    kind: 'talk',
    date: '2026-01-10',
    severity: '',
    tags: [],
    id,
  }));
  const retitle = (index, title) => ({ publications: seen.with(index, { ...seen[index], title }) });
  const value = retitle(0, 'Mine');
  const otherWork = jest.fn();
  setImmediate(otherWork);
  const merged = await mergeSection({ name: 'publications', value, seen: { publications: seen } }, value, {
    publications: retitle(1, 'Theirs'),
  });
  expect(merged.publications).toMatchObject([{ title: 'Mine' }, { title: 'Theirs' }]);
  expect(otherWork).toHaveBeenCalled();
});
