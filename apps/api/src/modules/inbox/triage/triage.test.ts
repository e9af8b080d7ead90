import { system } from '../../../platform/actor';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes, startApp } from '../../../testing/test-app';

/** Submits one message for each of `bodies`, over sample fields. A body with a title is a report. */
async function startWithMessages(database, ...bodies) {
  const app = await startApp(database);
  for (const [index, body] of bodies.entries()) {
    const isReport = 'title' in body;
    await app.visitor.post(isReport ? '/api/reports' : '/api/contact', {
      ...(isReport ? report : { ...enquiry, message: `Sample message ${index}` }),
      ...body,
    });
  }
  const operator = await app.operator();
  const listIds = async (query) => (await operator.query('inbox.list', query)).messages.map(({ id }) => id);
  return {
    app,
    operator,
    listIds,
    change: (id, fields) => operator.mutate('inbox.change', { id, ...fields }),
  };
}

describe.each(databases)('on %s', (database) => {
  test('an enquiry moves to won with a value, and its history says how', async () => {
    const { operator, listIds, change } = await startWithMessages(database, {});
    await expect(change(1, { status: 'triaged' })).rejects.toThrow(
      'new, replied, qualified, proposal, won, lost',
    );
    await expect(change(2, { status: 'won' })).rejects.toThrow('does not exist');
    for (const status of ['replied', 'qualified']) await change(1, { status });
    await change(1, { status: 'lost', lostReason: 'Budget' });
    await change(1, { status: 'won', value: 12_500.1 });
    await operator.mutate('inbox.addNote', { id: 1, text: 'Wants a retest' });

    const { message, notes, history } = await operator.query('inbox.details', { id: 1 });
    expect(message).toMatchObject({ status: 'won', value: 12_500.1, lostReason: null });
    expect(notes).toMatchObject([{ text: 'Wants a retest' }]);
    expect(history.map(({ text }) => text)).toEqual([
      'Moved from new to replied',
      'Moved from replied to qualified',
      'Moved from qualified to lost',
      'Lost because: Budget',
      'Moved from lost to won',
      'Value set to $12,500.10',
    ]);
    expect([await listIds({ folder: 'open' }), await listIds({ folder: 'closed' })]).toEqual([[], [1]]);
  });

  test('a status that was chosen by mistake can be undone', async () => {
    const { app, operator, change } = await startWithMessages(database, {});
    const readMessage = async () => (await operator.query('inbox.details', { id: 1 })).message;
    for (const status of ['replied', 'new']) await change(1, { status });
    expect((await readMessage()).firstReplyAt).toBeNull();
    await change(1, { status: 'won', value: 5 });
    const won = await readMessage();
    app.wait(minutes(60));
    await change(1, { status: 'new' });
    expect(await readMessage()).toMatchObject({ value: 5, wonAt: null });
    await change(1, { status: 'won' });
    expect(await readMessage()).toEqual({ ...won, wonAt: app.now().toISOString() });
  });

  test('Undo takes back each move in turn, with every figure, and a repeat does nothing', async () => {
    const { app, operator, listIds, change } = await startWithMessages(database, {});
    const read = () => operator.query('inbox.details', { id: 1 });
    const readRow = () => app.sql('select * from message');
    const undo = ({ id }) => operator.mutate('inbox.undoMove', { id: 1, entryId: id });
    const steps = [];
    await app.services.contacts.catchUp();
    for (const fields of [
      { status: 'won' },
      { status: 'lost', lostReason: 'Budget' },
      { status: 'replied' },
    ]) {
      const before = await readRow();
      await change(1, fields);
      steps.unshift({ before, move: (await read()).undoableMove });
    }
    await expect(undo(steps[1].move)).rejects.toThrow('Only the latest change');
    for (const { before, move } of steps) {
      await undo(move);
      await undo(move);
      expect(await readRow()).toEqual(before);
    }
    const { history, undoableMove } = await read();
    expect([history.at(-1).text, history.length, undoableMove]).toEqual([
      'Undid the move from new to won',
      7,
      null,
    ]);
    expect(await listIds({ folder: 'open' })).toEqual([1]);

    await change(1, { status: 'replied' });
    const { undoableMove: old } = await read();
    app.wait(minutes(60));
    await expect(undo(old)).rejects.toThrow('within an hour');
    expect((await read()).undoableMove).toBeNull();
  });

  test('a lead or a note that is sent twice with one key is stored once', async () => {
    const { app, operator } = await startWithMessages(database);
    const lead = { name: 'Sample Caller', phone: '555-0100', message: 'Called', idempotencyKey: 'a' };
    const addLead = (fields) => operator.mutate('inbox.addPhoneLead', { ...lead, ...fields });
    expect(await Promise.all([addLead(), addLead()])).toEqual([1, 1]);
    await addLead({ idempotencyKey: 'b' });
    await addLead({ message: 'Called about something else' });
    expect(await app.messages()).toHaveLength(3);

    for (const idempotencyKey of ['a', 'a', 'b', undefined, undefined]) {
      await operator.mutate('inbox.addNote', { id: 1, text: 'No answer', idempotencyKey });
    }
    expect((await operator.query('inbox.details', { id: 1 })).notes).toHaveLength(4);
  });

  test('urgent reports come first while they are open, and filters and counts follow each change', async () => {
    const { app, operator, listIds, change } = await startWithMessages(
      database,
      { title: 'Urgent one', isUrgent: true },
      {},
      { title: 'Calm one' },
    );
    expect(await listIds({ folder: 'open' })).toEqual([1, 3, 2]);
    await change(2, { isRead: true });
    await app.followUp(2, '2026-03-10');
    await change(3, { status: 'triaged' });
    await app.followUp(3, '2026-03-11');
    await change(1, { status: 'resolved' });
    expect(await listIds({ kind: 'report' })).toEqual([3, 1]);
    expect(await listIds({ status: 'triaged' })).toEqual([3]);
    expect(await listIds({ only: 'unread' })).toEqual([3, 1]);
    expect(await listIds({ only: 'due' })).toEqual([2]);
    expect(await operator.query('inbox.summary')).toMatchObject({
      unread: { open: 1, closed: 1, spam: 0 },
      followUpsDue: 1,
    });
  });

  test('reply times are measured on the contact form’s enquiries that were answered or are overdue', async () => {
    const { app, operator } = await startWithMessages(
      database,
      {},
      {},
      {},
      {},
      { website: 'x' },
      { title: 'A report' },
    );
    await operator.mutate('inbox.addPhoneLead', {
      name: 'Sample Caller',
      phone: '555-0100',
      message: 'Called',
    });
    for (const { id, waitHours } of [
      { id: 1, waitHours: 1 },
      { id: 2, waitHours: 23 },
      { id: 3, waitHours: 1 },
    ]) {
      app.wait(minutes(60 * waitHours));
      await app.services.triage.change({ id, status: 'replied' }, system);
    }
    await app.visitor.post('/api/contact', enquiry);
    await app.services.triage.change({ id: 1, status: 'qualified' }, system);
    expect(await app.services.inbox.getSummary(system)).toMatchObject({
      medianReplyMs: minutes(24 * 60),
      judged: 4,
      answeredInTime: 2,
    });
  });

  test('a follow-up needs a valid date, and one in Spam is neither counted nor listed as due', async () => {
    const { app, operator, listIds, change } = await startWithMessages(database, {}, {});
    await expect(
      operator.mutate('task.add', { messageId: 1, text: 'Call', dueOn: '0027-01-15', personId: null }),
    ).rejects.toThrow(/^The task’s date must be a day/);
    for (const id of [1, 2]) await app.followUp(id, '2026-03-01');
    await change(2, { isSpam: true });
    expect([await listIds({ only: 'due' }), (await operator.query('inbox.summary')).followUpsDue]).toEqual([
      [1],
      1,
    ]);
  });

  test('a message that is edited while it is deleted leaves nothing behind', async () => {
    const { app } = await startWithMessages(database, ...Array(15).fill({}));
    const { triage, privacy } = app.services;
    const failures = new Set();
    for (let id = 1; id <= 15; id++) {
      const outcomes = await Promise.allSettled([
        triage.change({ id, isRead: true }, system),
        privacy.deleteMessage(id, system),
        triage.addNote({ id: id, text: 'Too late' }, system),
      ]);
      for (const { reason } of outcomes) if (reason && reason.kind !== 'not-found') failures.add(reason);
    }
    await app.services.inbox.indexer.catchUp();
    expect([[...failures], await app.sql('select terms from message_search')]).toEqual([[], []]);
  });

  test('search follows each edit of a lead that is already in the index', async () => {
    const { app, operator, listIds } = await startWithMessages(database, {});
    const edits = [
      ['editLead', { name: 'Aardvark Sample' }, 'aardvark'],
      ['editLead', { email: 'badger@example.com' }, 'badger'],
      ['editLead', { company: 'Capybara Freight' }, 'capybara'],
      ['editLead', { phone: '555-0142' }, '0142'],
      ['change', { status: 'lost', lostReason: 'Dormouse was cheaper' }, 'dormouse'],
    ];
    for (const [procedure, fields, search] of edits) {
      await app.services.inbox.indexer.catchUp({});
      expect(await listIds({ search })).toEqual([]);
      await operator.mutate(`inbox.${procedure}`, { id: 1, ...fields });
      expect([search, await listIds({ search })]).toEqual([search, [1]]);
    }
  });

  test('search finds every word by its beginning, in any field or note, and treats search operators as plain text', async () => {
    const { operator, listIds } = await startWithMessages(
      database,
      { name: 'José Sample', company: 'Example Freight', phone: '+1 (555) 010-0199' },
      { name: '李明', email: 'li@freight.example', message: 'Kubernetes AND "cloud" 100%' },
      { title: 'Open redirect' },
    );
    await operator.mutate('inbox.addNote', { id: 3, text: 'Duplicate of an older one' });
    const idsBySearch = {
      JOSE: [1],
      frei: [2, 1],
      'freight kube': [2],
      明: [2],
      '15550100199': [1],
      '5550100199': [1],
      '#2': [2],
      '#4': [],
      'li@freight.example': [2],
      duplicate: [3],
      '"cloud AND': [2],
      'jose OR redirect': [],
      '%': [],
      "'; --": [],
      'terms:*': [],
    };
    for (const [search, found] of Object.entries(idsBySearch))
      expect([search, await listIds({ search })]).toEqual([search, found]);

    await operator.mutate('inbox.removeNote', {
      id: (await operator.query('inbox.details', { id: 3 })).notes[0].id,
    });
    await operator.mutate('inbox.delete', { id: 1 });
    expect([await listIds({ search: 'duplicate' }), await listIds({ search: 'frei' })]).toEqual([[], [2]]);
  });

  test('a phone lead needs a phone number or an email, and starts as replied', async () => {
    const { operator } = await startWithMessages(database);
    const lead = { name: 'Sample Caller', message: 'Wants a quote' };
    await expect(operator.mutate('inbox.addPhoneLead', lead)).rejects.toThrow(
      'Give a phone number or an email',
    );
    const id = await operator.mutate('inbox.addPhoneLead', { ...lead, phone: '555-0100', email: '' });
    expect((await operator.query('inbox.details', { id })).message).toMatchObject({
      status: 'replied',
      byPhone: true,
      email: null,
    });
  });
});
