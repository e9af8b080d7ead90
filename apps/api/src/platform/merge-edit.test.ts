import { merge } from '@postern/content/merge';
import fc from 'fast-check';

const mergeLists = (seen, mine, stored, winner) => {
  const { value, clashes } = merge({ seen: { list: seen }, mine: { list: mine } }, { list: stored }, winner);
  return [value.list, clashes.map(({ path }) => path.join('.'))];
};

test.each([
  ['edits of different items', 'abc', 'Abc', 'abC', 'AbC'],
  ['edits of neighbors', 'abc', 'Abc', 'aBc', 'ABc'],
  ['two additions', 'ab', 'abx', 'aby', 'abyx'],
  ['the same addition', 'ab', 'xabz', 'abz', 'xabz'],
  ['two removals', 'abc', 'bc', 'ab', 'b'],
  ['a move and an edit', 'abc', 'cab', 'aBc', 'caB'],
  ['two moves', 'abcd', 'bacd', 'abdc', 'badc'],
  ['a move and an addition', 'abc', 'abcx', 'cab', 'cabx'],
  ['a repeat after an addition beside it', 'a', 'A', 'xA', 'xA'],
  ['a removal of one of two equal items', 'aab', 'ab', 'aabx', 'abx'],
])('%s both hold', (_, ...lists) => {
  const [seen, mine, stored, expected] = lists.map((list) => [...list]);
  expect(mergeLists(seen, mine, stored)).toEqual([expected, []]);
});

test.each([
  ['two edits of one item', 'abc', 'axc', 'ayC', 'list.1', 'axC', 'ayC'],
  ['an edit of a removed item', 'abc', 'aBc', 'ac', 'list.1', 'aBc', 'ac'],
  ['a removal of an edited item', 'abc', 'ac', 'aBc', 'list.1', 'ac', 'aBc'],
  ['moves that contradict each other', 'abc', 'bac', 'acbx', 'list', 'bacx', 'acbx'],
])('%s clash, and either side can be kept', (_, seen, mine, stored, path, ifMine, ifStored) => {
  const lists = [[...seen], [...mine], [...stored]];
  expect(mergeLists(...lists, 'mine')).toEqual([[...ifMine], [path]]);
  expect(mergeLists(...lists, 'stored')).toEqual([[...ifStored], [path]]);
});

test('an edit of one person is not mixed into another who took their place', () => {
  const seen = { name: 'Sample One', bio: 'The first', photo: '' };
  const other = { name: 'Sample Two', bio: 'The second', photo: '' };
  expect(mergeLists([seen], [other], [{ ...seen, photo: 'one.png' }])).toEqual([[other], ['list.0']]);
});

test('a row with an id is found by it, even if it has taken the name of one that was removed', () => {
  const [one, two] = ['1', '2'].map((id) => ({ name: `Sample ${id}`, role: 'Tester', id }));
  const merged = mergeLists([one, two], [{ ...two, name: one.name }], [one, { ...two, role: 'Partner' }]);
  expect(merged).toEqual([[{ name: one.name, role: 'Partner', id: '2' }], []]);
});

test('a send that got no answer counts as seen only if it was stored', () => {
  const edit = { seen: { text: 'One' }, sent: [{ text: 'Two' }], mine: { text: 'Three' } };
  const clashCounts = ['One', 'Two', 'Theirs'].map((text) => merge(edit, { text }).clashes.length);
  expect(clashCounts).toEqual([0, 0, 1]);
});

const options = { seed: 21, numRuns: 1000 };

test('whatever two people do to different cards of a list, all of it holds, and a repeat adds nothing', () => {
  const plan = fc.record({
    by: fc.constantFrom('mine', 'stored'),
    action: fc.constantFrom('none', 'title', 'text', 'remove', 'add'),
    rank: fc.nat(9),
  });
  const property = (plans, mover) => {
    const cards = plans.map((_, id) => ({ title: `Title ${id}`, text: `Text ${id}`, icon: 'lock' }));
    const play = (sides) => {
      const order = [...plans.keys()];
      if (sides.includes(mover)) order.sort((one, other) => plans[one].rank - plans[other].rank);
      return order.flatMap((id) => {
        const action = sides.includes(plans[id].by) ? plans[id].action : 'none';
        if (action === 'remove') return [];
        if (action === 'add') return [cards[id], { title: `New ${id}`, text: `More ${id}`, icon: 'key' }];
        return [action === 'none' ? cards[id] : { ...cards[id], [action]: `Edited ${id}` }];
      });
    };
    const [merged, clashes] = mergeLists(cards, play(['mine']), play(['stored']));
    const expected = play(['mine', 'stored']);
    expect(clashes).toEqual([]);
    expect(merged.map((card) => JSON.stringify(card)).sort()).toEqual(
      expected.map((card) => JSON.stringify(card)).sort(),
    );
    const isOld = ({ icon }) => icon === 'lock';
    expect(merged.filter(isOld)).toEqual(expected.filter(isOld));
    expect(mergeLists(cards, play(['mine']), merged)[0]).toHaveLength(merged.length);
  };
  fc.assert(
    fc.property(fc.array(plan, { maxLength: 7 }), fc.constantFrom('mine', 'stored', 'nobody'), property),
    options,
  );
});

test('no new text of either side is lost without a clash, and none is made up', () => {
  const list = (letters) => fc.array(fc.constantFrom(...letters), { maxLength: 6 });
  const property = (seen, mine, stored, winner) => {
    const [merged, clashes] = mergeLists(seen, mine, stored, winner);
    const kept = clashes.length === 0 ? [...mine, ...stored] : { mine, stored }[winner];
    expect(merged).toEqual(expect.arrayContaining(kept.filter((text) => !seen.includes(text))));
    expect([...mine, ...stored]).toEqual(expect.arrayContaining(merged));
    expect([mergeLists(seen, seen, stored), mergeLists(seen, mine, seen)]).toEqual([
      [stored, []],
      [mine, []],
    ]);
  };
  fc.assert(
    fc.property(list('abcd'), list('abcdwx'), list('abcdxy'), fc.constantFrom('mine', 'stored'), property),
    options,
  );
});
