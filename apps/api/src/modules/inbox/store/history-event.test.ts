import { describeEvent } from './history-event';

test.each([
  [{ type: 'task set', taskId: 1, day: '2027-03-04' }, 'Task for Mar 4, 2027'],
  [{ type: 'put off', day: '2027-03-04' }, 'Put off until Mar 4, 2027'],
  [{ type: 'deal changed', field: 'ndaOn', from: '2026-12-31', to: null }, 'NDA: none, was Dec 31, 2026'],
  [{ type: 'deal changed', field: 'source', from: null, to: '2027-03-04' }, 'Source: 2027-03-04'],
])('the event %j spells out a day, and leaves typed words alone', (event, words) => {
  expect(describeEvent(event, [], [], [])).toBe(words);
});
