import { buildTimeline, pickHeadline } from './timeline';

const at = (...hours) => hours.map((hour) => ({ id: hour, date: `2027-01-04T${hour}:00:00.000Z` }));
const page = { thread: at(13, 17), notes: at(11, 16), history: at(10, 12, 13, 14, 15, 18) };

function read(earlierCount) {
  const { items, hiddenCount } = buildTimeline({ ...page, earlierCount });
  return [hiddenCount, ...items.map(({ key, events }) => events?.map(({ id }) => id) ?? key)];
}

test('mail, notes and runs of events stand in time order', () => {
  expect(read(0)).toEqual([0, [10], 'note-11', [12], 'mail-13', [13, 14, 15], 'note-16', 'mail-17', [18]]);
});

test('notes and events from before the oldest loaded mail wait with the earlier mail', () => {
  expect(read(5)).toEqual([6, 'mail-13', [13, 14, 15], 'note-16', 'mail-17', [18]]);
});

test.each([
  [['Moved from new to proposal', 'Moved from proposal to won', 'Value set to $5'], 1],
  [['Moved from new to won', 'Undid the move from new to won', 'Title changed'], 1],
  [['Moved from new to lost', 'Lost because: Timing', 'Unassigned'], 1],
  [['We moved a text from this thread into the room', 'An entry was deleted'], 0],
  [['Title changed', 'Task done: Moved from the old office', 'Unassigned'], 2],
])('the folded run %j shows its last move, or else its last line', (texts, index) => {
  expect(pickHeadline(texts.map((text) => ({ text })))).toEqual([{ text: texts[index] }]);
});
