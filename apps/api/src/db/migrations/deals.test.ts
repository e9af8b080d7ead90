import { updateTurn } from '../../modules/inbox/people/turn';
import { system } from '../../platform/actor';
import {
  ann,
  answer,
  at,
  lead,
  line,
  markReplied,
  replied,
  reply,
  upgrade,
} from '../../testing/released-rows';
import { databases } from '../../testing/test-app';

const won = { status: 'won', folder: 'closed', won_at: at(6) };
const urgent = { kind: 'report', status: 'pending', location: '', is_urgent: true, rank: 1 };
const proposal = { ...replied, status: 'proposal' };
const bounce = { bounce: 'It came back: 550' };
const propose = (id) => [
  reply(id, 5, ann, 'Hello'),
  markReplied(id),
  line(id, 7, 'Moved from replied to proposal'),
];

/** Each case has its folder, its group on Today and the minute since which it is there, and then what was stored. */
const cases = [
  ['open', 'turn', 0, {}, () => []],
  ['open', 'turn', 9, replied, (id) => [markReplied(id), answer(id, 9, ann, 'And then?')]],
  ['open', null, null, replied, (id) => [reply(id, 5, ann, 'Hello'), markReplied(id)]],
  ['open', 'failed', 4, replied, (id) => [reply(id, 4, ann, 'Hello', bounce), markReplied(id)]],
  ['open', null, null, replied, (id) => [reply(id, 2, ann, 'Cancelled', { sent_at: null }), markReplied(id)]],
  ['open', 'silent', 7, proposal, propose],
  ['open', 'silent', 8, proposal, (id) => [...propose(id), reply(id, 8, ann, 'Any news?')]],
  [
    'open',
    'silent',
    7,
    proposal,
    (id) => [...propose(id), answer(id, 9, ann, 'Away', { is_automatic: true })],
  ],
  ['open', 'turn', 9, proposal, (id) => [...propose(id), answer(id, 9, ann, 'Too dear')]],
  ['open', 'turn', 9, { ...won, is_read: false }, (id) => [answer(id, 9, ann, 'Please stop')]],
  ['closed', null, null, won, (id) => [answer(id, 9, ann, 'Thanks')]],
  ['closed', null, null, won, (id) => [reply(id, 4, ann, 'Hello', bounce)]],
  ['open', 'urgent', 0, urgent, () => []],
  ['open', 'urgent', 3, urgent, (id) => [reply(id, 3, ann, 'We are on it')]],
  ['closed', null, null, { ...urgent, status: 'resolved', folder: 'closed', rank: 0 }, () => []],
  ['spam', null, null, { ...proposal, folder: 'spam', spam_reason: 'A sample' }, propose],
] as const;

describe.each(databases)('the upgrade from 0.2.0 on %s', (database) => {
  test('puts each conversation where this build would have put it', async () => {
    const app = await upgrade(
      database,
      cases.flatMap(([, , , fields, list], index) => [
        lead(index + 1, 'Ann', ann, fields),
        ...list(index + 1),
      ]),
    );
    const readRows = () => app.sql('select * from message order by id');
    const migrated = await readRows();
    expect(
      migrated.map(({ folder, need, need_since: since }) => [
        folder,
        need,
        since && (since - +at(0)) / 60_000,
      ]),
    ).toEqual(cases.map((expected) => expected.slice(0, 3)));
    await app.db.write(async (tx) => {
      for (const { row } of await app.services.writer.openAll(tx, {}, system))
        await updateTurn(tx, Object.assign(row, { need: null, needSince: null }));
    });
    expect(await readRows()).toEqual(migrated);
  });

  test('makes a task of each follow-up date, and dates each loss by its last move', async () => {
    const lost = { status: 'lost', folder: 'closed' };
    const app = await upgrade(database, [
      lead(1, 'Ann', ann, { ...lost, follow_up_on: '2026-03-10', assignee_id: 1 }),
      ...['new to lost', 'lost to new', 'new to lost'].map((move, index) =>
        line(1, index + 1, `Moved from ${move}`),
      ),
      line(1, 8, 'Moved from new to lost', true),
      lead(2, 'Ann', ann, lost),
      lead(3, 'A flaw', ann, { ...urgent, follow_up_on: '2026-04-01' }),
    ]);
    const task = (dueOn) => ({
      followUpOn: dueOn,
      tasks: [{ text: 'Follow up', dueOn, personId: null, doneAt: null }],
    });
    expect(await app.listLeads()).toMatchObject([
      { ...task('2026-03-10'), lostAt: at(3).toISOString() },
      { followUpOn: null, tasks: [], lostAt: at(0).toISOString() },
      task('2026-04-01'),
    ]);
  });
});
