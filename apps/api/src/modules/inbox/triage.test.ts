import { enquiry, report } from '../../testing/samples';
import { databases, minutes, startApp } from '../../testing/test-app';

async function inboxWith(database, ...bodies) {
  const app = await startApp(database);
  for (const [index, body] of bodies.entries()) {
    const isReport = 'title' in body;
    await app.visitor.post(isReport ? '/api/reports' : '/api/contact', {
      ...(isReport ? report : { ...enquiry, message: `Sample message ${index}` }),
      ...body,
    });
  }
  const operator = await app.operator();
  const ids = async (query) => (await operator.query('inbox.list', query)).messages.map(({ id }) => id);
  return { app, operator, ids, change: (id, fields) => operator.mutate('inbox.change', { id, ...fields }) };
}

describe.each(databases)('on %s', (database) => {
  test('an enquiry moves to won with a value, and its history says how', async () => {
    const { operator, ids, change } = await inboxWith(database, {});
    await expect(change(1, { value: 5 })).rejects.toThrow('Only an inquiry that was won');
    await expect(change(1, { status: 'triaged' })).rejects.toThrow('new, replied, qualified, won, lost');
    await expect(change(2, { status: 'won' })).rejects.toThrow('does not exist');
    for (const status of ['replied', 'qualified']) await change(1, { status });
    await change(1, { status: 'lost', lostReason: 'Budget' });
    await change(1, { status: 'won', value: 12_500.1 });
    await operator.mutate('inbox.addNote', { id: 1, text: 'Wants a retest' });

    const { message, notes, history } = await operator.query('inbox.caseFile', { id: 1 });
    expect(message).toMatchObject({ status: 'won', value: 12_500.1, lostReason: null });
    expect(notes).toMatchObject([{ text: 'Wants a retest' }]);
    expect(history.map(({ text }) => text)).toEqual([
      ...['Moved from new to replied', 'Moved from replied to qualified', 'Moved from qualified to lost'],
      ...['Lost because: Budget', 'Moved from lost to won', 'Value set to $12,500.10'],
    ]);
    expect([await ids({ folder: 'open' }), await ids({ folder: 'closed' })]).toEqual([[], [1]]);
  });

  test('a wrong tap on a status can be undone', async () => {
    const { app, operator, change } = await inboxWith(database, {});
    const current = async () => (await operator.query('inbox.caseFile', { id: 1 })).message;
    for (const status of ['replied', 'new']) await change(1, { status });
    expect((await current()).firstReplyAt).toBeNull();
    await change(1, { status: 'won', value: 5 });
    const won = await current();
    app.wait(minutes(60));
    await change(1, { status: 'new' });
    expect((await current()).value).toBeNull();
    await change(1, { status: 'won' });
    expect(await current()).toEqual(won);
  });

  test('urgent reports come first while they are open, and filters and counts follow each change', async () => {
    const { operator, ids, change } = await inboxWith(
      database,
      { title: 'Urgent one', isUrgent: true },
      {},
      { title: 'Calm one' },
    );
    expect(await ids({ folder: 'open' })).toEqual([1, 3, 2]);
    await change(2, { isRead: true, followUpOn: '2026-03-10' });
    await change(3, { status: 'triaged', followUpOn: '2026-03-11' });
    await change(1, { status: 'resolved' });
    expect(await ids({ kind: 'report' })).toEqual([3, 1]);
    expect(await ids({ status: 'triaged' })).toEqual([3]);
    expect(await ids({ only: 'unread' })).toEqual([3, 1]);
    expect(await ids({ only: 'due' })).toEqual([2]);
    expect(await operator.query('inbox.summary')).toMatchObject({
      unread: { open: 1, closed: 1, spam: 0 },
      followUpsDue: 1,
    });
  });

  test('the promise is measured on form enquiries that were answered or are overdue', async () => {
    const { app, operator } = await inboxWith(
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
    for (const [id, hours] of [
      [1, 1],
      [2, 23],
      [3, 1],
    ]) {
      app.wait(minutes(60 * hours));
      await app.services.triage.change({ id, status: 'replied' });
    }
    await app.visitor.post('/api/contact', enquiry);
    await app.services.triage.change({ id: 1, status: 'qualified' });
    expect(await app.services.inbox.getSummary()).toMatchObject({
      medianReplyMs: minutes(24 * 60),
      judged: 4,
      answeredInTime: 2,
    });
  });

  test('a follow-up takes a real day, and one in Spam is neither counted nor listed as due', async () => {
    const { operator, ids, change } = await inboxWith(database, {}, {});
    await expect(change(1, { followUpOn: '0027-01-15' })).rejects.toThrow(
      /^The follow-up date must be a day/,
    );
    await change(1, { followUpOn: '2026-03-01' });
    await change(2, { followUpOn: '2026-03-01', isSpam: true });
    expect([await ids({ only: 'due' }), (await operator.query('inbox.summary')).followUpsDue]).toEqual([
      [1],
      1,
    ]);
  });

  test('a message that is edited while it is deleted leaves nothing behind', async () => {
    const { app } = await inboxWith(database, ...Array(15).fill({}));
    const { triage, privacy } = app.services;
    const failures = new Set();
    for (let id = 1; id <= 15; id++) {
      const outcomes = await Promise.allSettled([
        triage.change({ id, isRead: true }),
        privacy.deleteMessage(id),
        triage.addNote(id, 'Too late'),
      ]);
      for (const { reason } of outcomes) if (reason && reason.kind !== 'not-found') failures.add(reason);
    }
    expect([[...failures], await app.sql('select terms from message_search')]).toEqual([[], []]);
  });

  test('search finds every word by its beginning, in any field or note, and takes no operator', async () => {
    const { operator, ids } = await inboxWith(
      database,
      { name: 'José Sample', company: 'Example Freight', phone: '+1 (555) 010-0199' },
      { name: '李明', email: 'li@freight.example', message: 'Kubernetes AND "cloud" 100%' },
      { title: 'Open redirect' },
    );
    await operator.mutate('inbox.addNote', { id: 3, text: 'Duplicate of an older one' });
    const expected = {
      ...{
        JOSE: [1],
        frei: [2, 1],
        'freight kube': [2],
        明: [2],
        '15550100199': [1],
        '5550100199': [1],
        '#2': [2],
        '#4': [],
        'li@freight.example': [2],
      },
      ...{ duplicate: [3], '"cloud AND': [2], 'jose OR redirect': [], '%': [], "'; --": [], 'terms:*': [] },
    };
    for (const [search, found] of Object.entries(expected))
      expect([search, await ids({ search })]).toEqual([search, found]);

    await operator.mutate('inbox.removeNote', {
      id: (await operator.query('inbox.caseFile', { id: 3 })).notes[0].id,
    });
    await operator.mutate('inbox.delete', { id: 1 });
    expect([await ids({ search: 'duplicate' }), await ids({ search: 'frei' })]).toEqual([[], [2]]);
  });

  test('a phone lead needs a way to reach them, and starts as replied', async () => {
    const { operator } = await inboxWith(database);
    const lead = { name: 'Sample Caller', message: 'Wants a quote' };
    await expect(operator.mutate('inbox.addPhoneLead', lead)).rejects.toThrow(
      'Give a phone number or an email',
    );
    const id = await operator.mutate('inbox.addPhoneLead', { ...lead, phone: '555-0100', email: '' });
    expect((await operator.query('inbox.caseFile', { id })).message).toMatchObject({
      status: 'replied',
      byPhone: true,
      email: null,
    });
  });
});
