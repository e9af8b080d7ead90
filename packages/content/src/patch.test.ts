import { formatBlocks, parseBlocks } from './blocks';
import { listChanges } from './changes';
import { applyPatch, createPatch } from './patch';
import { fieldOf, group, line, list, optional, toggle } from './schema/builders';

const itemShape = { title: line('Title', ''), text: optional(line('Text', '')) };
const hero = group('Hero', { title: line('Heading', ''), lead: line('Lead', '') });
const field = fieldOf(
  group('Page', { isOn: toggle('Shown', ''), hero, items: list('Items', '', group('Item', itemShape)) }),
);
const [a, b, c] = ['A', 'B', 'C'].map((title) => ({ title, text: '' }));
const base = { isOn: true, hero: { title: 'Old title', lead: 'Old lead' }, items: [a, b] };

test('a patch holds only what was edited, so new defaults reach the other fields', () => {
  const patch = createPatch(base, { ...base, hero: { ...base.hero, title: 'Mine' } });
  expect(patch).toEqual({ hero: { title: 'Mine' } });

  const upgraded = { ...base, hero: { title: 'New title', lead: 'New lead' } };
  expect(applyPatch(field, upgraded, patch).hero).toEqual({ title: 'Mine', lead: 'New lead' });
});

test('an item that was removed stays removed when the default list grows', () => {
  const patch = createPatch(base, { ...base, items: [b] });
  expect(applyPatch(field, { ...base, items: [a, b, c] }, patch).items).toEqual([b]);
});

test('a patch of an earlier schema gains the new fields and loses the removed ones', () => {
  expect(applyPatch(field, base, { gone: 'x', items: [{ title: 'A', gone: 'x' }] })).toEqual({
    ...base,
    items: [a],
  });
});

test.each([
  [{ isOn: false }, [['Shown', 'On', 'Off']]],
  [{ hero: { lead: 'Mine' } }, [['Hero › Lead', 'Old lead', 'Mine']]],
  [{ items: [b, a] }, [['Items (order)', 'A, B', 'B, A']]],
  [{ items: [a, b, c] }, [['Items', '', 'C']]],
  [{ items: [b] }, [['Items', 'A', '']]],
  [{ items: [a, { ...b, text: 'More' }] }, [['Items › B › Text', '', 'More']]],
])('the history tells %j as %j', (patch, lines) => {
  expect(listChanges(field, base, applyPatch(field, base, patch)).map(Object.values)).toEqual(lines);
});

test('legal text is read as people type it, and reads the same when it is written out again', () => {
  const blocks = parseBlocks('One line\nruns on:\n* first\n  item\n• second\n \n\nA well-known end.\n');
  expect(blocks).toEqual(['One line runs on:', ['first item', 'second'], 'A well-known end.']);
  expect(parseBlocks(formatBlocks(blocks))).toEqual(blocks);
});
