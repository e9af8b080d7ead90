import { setImmediate as nextTurn } from 'node:timers/promises';
import { system } from '../../../platform/actor';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { storeMessages } from '../../../testing/store-messages';
import { databases, minutes, startApp } from '../../../testing/test-app';

const listIds = async (app) => (await app.messages()).map(({ id }) => id);

const receiveAnswer = (app, id) =>
  app.db.write(async (tx) => {
    const opened = await app.services.writer.open(tx, id, system);
    await app.services.inbound.add(opened, { direction: 'in', text: 'One more thing', files: [] });
  });

describe.each(databases)('on %s', (database) => {
  test('each action changes the picked messages once, with their history and notifications', async () => {
    const app = await startNotifiedApp(database);
    await app.visitor.post('/api/contact', enquiry);
    await app.visitor.post('/api/reports', report);
    await app.visitor.post('/api/contact', { ...enquiry, name: 'Not Picked' });
    const operator = await app.operator();
    const untouched = (await app.messages())[0];
    const actTwice = async (action) => {
      for (const changedCount of [2, 0]) {
        const result = await operator.mutate('inbox.bulk', { action, ids: [1, 2, 99] });
        expect(result).toEqual({ changedCount, skipped: [], nextBelowId: null });
      }
      const [first, ...picked] = await app.messages();
      expect(first).toEqual(untouched);
      return picked;
    };

    expect(await actTwice('read')).toMatchObject(Array(2).fill({ isRead: true }));
    expect(await actTwice('unread')).toMatchObject(Array(2).fill({ isRead: false }));
    expect(await actTwice('spam')).toMatchObject(Array(2).fill({ history: [{ text: 'Moved to Spam' }] }));
    await app.deliver();
    expect(app.mail.received.map(({ subject }) => subject)).toEqual(['New inquiry from Not Picked']);
    expect(await actTwice('notSpam')).toMatchObject(Array(2).fill({ spamReason: null }));
    expect(await actTwice('close')).toMatchObject([{ status: 'dismissed' }, { status: 'lost' }]);
    expect(await actTwice('delete')).toEqual([]);
    expect((await app.deliveries()).map(({ messageId }) => messageId)).toEqual([3, 3]);
  });

  test.each(['close', 'spam', 'delete'])(
    '%s from a stale list skips a lead that has moved on, and names it',
    async (action) => {
      const app = await startApp(database);
      await storeMessages(app, 3);
      const operator = await app.operator();
      await operator.mutate('inbox.change', { id: 2, status: 'proposal' });
      await operator.mutate('inbox.change', { id: 3, value: 900 });
      const { message } = await operator.query('inbox.details', { id: 2 });
      const request = { action, ids: [1, 2, 3], seen: { 1: 'new', 2: 'new', 3: 'new' } };
      const skipped = [{ id: 2, name: message.name, reason: 'is now marked as proposal' }];
      expect(await operator.mutate('inbox.bulk', request)).toMatchObject({ changedCount: 2, skipped });
      expect(await operator.mutate('inbox.bulk', request)).toMatchObject({ changedCount: 0, skipped });
      const all = { ...request, ids: [], matching: { filters: { folder: 'open' }, belowId: 4 } };
      expect(await operator.mutate('inbox.bulk', all)).toMatchObject({ changedCount: 0, skipped });
      expect((await operator.query('inbox.details', { id: 2 })).message).toEqual(message);
    },
  );

  test.each(['read', 'close', 'spam', 'delete'])(
    '%s skips a won deal that a mail has brought back to Open since all were selected',
    async (action) => {
      const app = await startApp(database);
      await storeMessages(app, 2);
      const operator = await app.operator();
      await receiveAnswer(app, 2);
      await operator.mutate('inbox.change', { id: 1, status: 'won' });
      const filters = { folder: 'open' };
      const { belowId, belowEntryId } = (await operator.query('inbox.list', filters)).bounds;
      await receiveAnswer(app, 1);
      const request = { action, ids: [], matching: { filters, belowId }, belowEntryId };
      expect(await operator.mutate('inbox.bulk', request)).toMatchObject({
        changedCount: 1,
        skipped: [{ id: 1, reason: 'has a new mail' }],
      });
      expect((await app.messages()).at(-1)).toMatchObject({ status: 'won', turn: 'us', isRead: false });
    },
  );

  test('all that match include a later page, whose ids are higher than those that are shown', async () => {
    const app = await startApp(database);
    await storeMessages(app, 30, (id) => ({ date: new Date(app.now() - minutes(id)) }));
    const operator = await app.operator();
    const { messages, bounds } = await operator.query('inbox.list', {});
    const matching = { filters: {}, belowId: bounds.belowId };
    expect(messages.at(-1).id).toBe(25);
    expect(await operator.query('inbox.countMatching', { matching, ids: [] })).toMatchObject({ count: 30 });
  });

  test('all of a leaver’s leads are handed over with one notice, but for what the new person may not open', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    const leaver = await app.colleague('Sample Leaver', 'member', true);
    const heir = await app.colleague('Sample Heir', 'member');
    const special = {
      1: { kind: 'report', status: 'pending' },
      2: { assigneeId: null },
      3: { status: 'won', turn: null },
    };
    await storeMessages(app, 60, (id) => ({ assigneeId: leaver.id, ...special[id] }));
    await heir.mutate('inbox.bulk', { action: 'read', ids: [3, 4] });
    const handOver = (belowId) =>
      owner.mutate('inbox.bulk', {
        action: 'assign',
        assigneeId: heir.id,
        idempotencyKey: 'one lot',
        ids: [],
        matching: { filters: { assigneeId: leaver.id }, belowId },
      });
    const skipped = [{ id: 1, name: 'Sample', reason: 'is a flaw report, which Sample Heir may not open' }];
    expect(await handOver(31)).toMatchObject({ changedCount: 28, skipped });
    expect(await handOver(61)).toMatchObject({ changedCount: 30, skipped });
    expect(await handOver(61)).toMatchObject({ changedCount: 0, skipped });

    const assignees = (await app.messages()).reverse().map(({ assigneeId }) => assigneeId);
    expect(assignees).toEqual([leaver.id, null, ...Array(58).fill(heir.id)]);
    const isRead = async (id) => (await heir.query('inbox.details', { id })).message.isRead;
    expect([await isRead(3), await isRead(4)]).toEqual([true, false]);
    await app.deliver();
    const notices = app.mail.received.filter(({ subject }) => subject.includes('assigned'));
    expect(notices).toMatchObject([{ text: expect.stringContaining('/admin/inbox?only=mine') }]);
    expect(JSON.stringify(notices[0].to)).toContain(heir.email);
  });

  test('assigning keeps a colleague’s later choice, and refuses a person who has no inbox', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const first = await app.colleague('Sample First', 'member');
    const second = await app.colleague('Sample Second', 'member');
    const writer = await app.colleague('Sample Writer', 'writer');
    await storeMessages(app, 3);
    await first.mutate('inbox.change', { id: 1, assigneeId: first.id });
    await first.mutate('inbox.change', { id: 2, status: 'proposal' });
    const request = { action: 'assign', ids: [1, 2, 3], seen: { 1: 'null', 2: 'null', 3: 'null' } };
    const assign = (assigneeId) => owner.mutate('inbox.bulk', { ...request, assigneeId });
    for (const id of [writer.id, 99]) await expect(assign(id)).rejects.toThrow('may not open the inbox');
    await expect(assign(undefined)).rejects.toThrow('Choose whom');
    const skipped = [{ id: 1, reason: 'is now assigned to Sample First' }];
    for (const changedCount of [2, 0])
      expect(await assign(second.id)).toMatchObject({ changedCount, skipped });
    await owner.mutate('inbox.bulk', {
      action: 'assign',
      assigneeId: null,
      ids: [3],
      seen: { 3: `${second.id}` },
    });
    expect((await app.messages()).map(({ assigneeId }) => assigneeId)).toEqual([null, second.id, first.id]);
  });

  test('closing out keeps a reply and a qualification in the figures, and each message can undo it', async () => {
    const app = await startApp(database);
    const { bulk, inbox, triage } = app.services;
    await storeMessages(app, 3);
    app.wait(minutes(30));
    await triage.change({ id: 2, status: 'qualified' }, system);
    await triage.change({ id: 3, status: 'won', value: 900 }, system);
    const day = app.now().toISOString().slice(0, 10);
    const readFigures = async () => {
      const { medianReplyMs, judged } = await inbox.getSummary(system);
      return { medianReplyMs, judged, ...(await inbox.countOutcomes({ from: day, to: day })).service[0] };
    };
    await app.services.contacts.catchUp();
    const [rows, figures] = [await app.sql('select * from message order by id'), await readFigures()];
    expect(figures).toMatchObject({ medianReplyMs: minutes(30), judged: 2, qualified: 2, amount: 900 });

    expect(await bulk.apply({ action: 'close', ids: [1, 2, 3] }, system)).toMatchObject({ changedCount: 2 });
    expect(await readFigures()).toEqual(figures);
    for (const id of [1, 2])
      await triage.undoMove(id, (await app.services.threads.getDetails(id, system)).undoableMove.id, system);
    // Closing out also marks a message read, which is no part of the move.
    expect(await app.sql('select * from message order by id')).toEqual(
      rows.map((row) => ({ ...row, is_read: expect.anything() })),
    );
  });

  test('all that match are deleted over several requests, apart from those left out and later arrivals', async () => {
    const app = await startApp(database);
    // Urgent reports lead the Open folder, and here they are both the oldest and the newest.
    const urgent = { kind: 'report', status: 'pending', isUrgent: true };
    await storeMessages(
      app,
      1010,
      (id) => ({ 1: urgent, 5: { status: 'won', turn: null }, 1009: urgent, 1010: urgent })[id],
    );
    const operator = await app.operator();
    const matching = { filters: { folder: 'open' }, belowId: 1010 };
    expect(await operator.query('inbox.countMatching', { matching, ids: [] })).toMatchObject({ count: 1008 });

    const request = { action: 'delete', ids: [700, 3], matching };
    expect(await operator.mutate('inbox.bulk', request)).toEqual({
      changedCount: 999,
      skipped: [],
      nextBelowId: 10,
    });
    const rest = { ...request, matching: { ...matching, belowId: 10 } };
    expect(await operator.mutate('inbox.bulk', rest)).toEqual({
      changedCount: 7,
      skipped: [],
      nextBelowId: null,
    });
    expect(await operator.mutate('inbox.bulk', request)).toEqual({
      changedCount: 0,
      skipped: [],
      nextBelowId: null,
    });
    expect(await listIds(app)).toEqual([1010, 700, 5, 3]);
  });

  test('all that match obey the search and the folder together', async () => {
    const app = await startApp(database);
    await storeMessages(app, 6, (id) => ({
      body: id % 2 ? 'Casino offer' : 'A quote',
      spamReason: id > 2 ? 'Spam' : null,
    }));
    const matching = { filters: { folder: 'spam', search: 'casino' }, belowId: 7 };
    await (await app.operator()).mutate('inbox.bulk', { action: 'delete', ids: [], matching });
    expect(await listIds(app)).toEqual([6, 4, 2, 1]);
  });
});

test('an inquiry is stored between the steps of a bulk action', async () => {
  const app = await startApp('SQLite');
  await storeMessages(app, 500);
  const ids = await listIds(app);
  const finished = [];
  await Promise.all([
    app.services.bulk.apply({ action: 'spam', ids }, system).then(() => finished.push('bulk')),
    app.visitor.post('/api/contact', enquiry).then(() => finished.push('inquiry')),
  ]);
  expect(finished).toEqual(['inquiry', 'bulk']);
});

test('a lead that is moved while a long deletion runs is skipped too', async () => {
  const app = await startApp('SQLite');
  await storeMessages(app, 500);
  const ids = await listIds(app);
  const seen = Object.fromEntries(ids.map((id) => [id, 'new']));
  const [result] = await Promise.all([
    app.services.bulk.apply({ action: 'delete', ids, seen }, system),
    nextTurn().then(() => app.services.triage.change({ id: 1, status: 'proposal' }, system)),
  ]);
  expect(result).toMatchObject({
    changedCount: 499,
    skipped: [{ id: 1, reason: 'is now marked as proposal' }],
  });
  expect(await listIds(app)).toEqual([1]);
});

test('more than 1,000 picked messages are refused, naming the limit', async () => {
  const operator = await (await startApp('SQLite')).operator();
  await expect(operator.mutate('inbox.bulk', { action: 'read', ids: Array(1001).fill(1) })).rejects.toThrow(
    '1,000',
  );
});
