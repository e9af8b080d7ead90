import { makeKeyPair } from '@postern/contracts/age';
import { system } from '../../../platform/actor';
import { startFirm } from '../../../testing/mailed-firm';
import { enquiry, report } from '../../../testing/samples';
import { databases, startApp } from '../../../testing/test-app';

async function startWithLeads(database, count = 1) {
  const app = await startApp(database, { TIME_ZONE: 'America/New_York' });
  for (let number = 1; number <= count; number++)
    await app.visitor.post('/api/contact', { ...enquiry, message: `${enquiry.message} ${number}` });
  const owner = await app.operator();
  return { app, owner, read: (id = 1) => owner.query('inbox.details', { id }) };
}

describe.each(databases)('on %s', (database) => {
  test('a repeated task is stored once, and the follow-up date is that of the next open one', async () => {
    const { app, owner, read } = await startWithLeads(database);
    const task = {
      messageId: 1,
      text: 'Send the NDA',
      dueOn: '2026-04-02',
      personId: 1,
      idempotencyKey: 'key',
    };
    await Promise.all([owner.mutate('task.add', task), owner.mutate('task.add', task)]);
    await app.followUp(1, '2026-05-01');
    expect(await app.messages()).toMatchObject([
      { followUpOn: '2026-04-02', tasks: [{ text: 'Send the NDA' }, { dueOn: '2026-05-01' }] },
    ]);
    expect((await owner.query('inbox.list', { search: 'NDA' })).messages).toHaveLength(1);

    await owner.mutate('task.change', { id: 1, dueOn: '2026-04-09', seen: { dueOn: '2026-04-02' } });
    await expect(
      owner.mutate('task.change', { id: 1, dueOn: '2026-04-03', seen: { dueOn: '2026-04-02' } }),
    ).rejects.toThrow('Its date is now “2026-04-09”');
    await owner.mutate('task.change', { id: 1, isDone: true });
    const { message, history } = await read();
    expect([message.followUpOn, history.at(-1).text]).toEqual(['2026-05-01', 'Task done: Send the NDA']);
    for (const id of [1, 2, 2]) await owner.mutate('task.remove', { id });
    expect(await app.messages()).toMatchObject([{ followUpOn: null, tasks: [] }]);
    expect(JSON.stringify(await app.messages())).not.toContain('NDA');
  });

  test('tasks and a title follow a merge, and go back with a split', async () => {
    const { app, owner, read } = await startWithLeads(database, 2);
    await app.followUp(1, '2026-05-01');
    await app.followUp(2, '2026-04-01');
    await owner.mutate('inbox.editDeal', { id: 2, title: 'API test', testOn: '2026-06-01' });
    const summarize = ({ message, tasks }) => [message.title, message.followUpOn, tasks.length];
    await owner.mutate('inbox.merge', { id: 1, otherId: 2 });
    const merged = await read();
    expect(summarize(merged)).toEqual(['API test', '2026-04-01', 2]);
    await owner.mutate('inbox.split', { id: 1, entryId: merged.thread[0].id });
    expect([await read(1), await read(2)].map(summarize)).toEqual([
      [null, '2026-05-01', 1],
      ['API test', '2026-04-01', 1],
    ]);
  });

  test('a merge keeps an arrival that was corrected to an earlier day, and a split gives it back', async () => {
    const { owner, read } = await startWithLeads(database, 2);
    await owner.mutate('inbox.editDeal', { id: 2, arrivedOn: '2025-06-01' });
    await owner.mutate('inbox.merge', { id: 1, otherId: 2 });
    const { deal, thread } = await read();
    await owner.mutate('inbox.split', { id: 1, entryId: thread[0].id });
    expect([deal, (await read(1)).deal, (await read(2)).deal].map(({ arrivedOn }) => arrivedOn)).toEqual([
      '2025-06-01',
      '2026-03-10',
      '2025-06-01',
    ]);
  });

  test('no title or task stays readable in a sealed report that a merged lead became or joined', async () => {
    const { app, operator, dump } = await startFirm(database);
    await operator.mutate('sealing.setRecipients', { recipients: [(await makeKeyPair()).recipient] });
    for (const id of [1, 2, 3]) {
      await app.visitor.post('/api/contact', { ...enquiry, message: `${enquiry.message} ${id}` });
      await app.followUp(id, '2026-04-01', { text: 'Xylophone injection' });
      await operator.mutate('inbox.editDeal', { id, title: `Xylophone ${id}` });
    }
    await operator.mutate('inbox.merge', { id: 1, otherId: 2 });
    await operator.mutate('inbox.reclassify', { id: 1, kind: 'report' });
    await expect(operator.mutate('inbox.split', { id: 1, entryId: 1 })).rejects.toThrow(
      'cannot become an inquiry',
    );
    await operator.mutate('inbox.reclassify', { id: 3, kind: 'other' });
    await operator.mutate('inbox.addToThread', { id: 3, threadId: 1 });
    expect(await dump()).not.toContain('xylophone');
    expect(await app.messages()).toMatchObject([{ notes: [{}, {}], tasks: [{}, {}, {}] }]);
  });

  test('the tasks and titles that name someone in Cc are in their export, and a split brings none back after their erasure', async () => {
    const { app, operator, dump, send } = await startFirm(database);
    const lawyer = 'quince@example.net';
    for (const id of [1, 2]) {
      await app.visitor.post('/api/contact', { ...enquiry, message: `${enquiry.message} ${id}` });
      await operator.mutate('inbox.editDeal', { id, title: `For ${lawyer}`, referrer: lawyer });
    }
    await send(1, { text: 'Copying your lawyer.', cc: lawyer });
    for (const text of [`Ask ${lawyer}`, 'Send the quote']) await app.followUp(1, '2026-04-01', { text });
    await operator.mutate('inbox.merge', { id: 1, otherId: 2 });
    expect(JSON.parse(await app.services.privacy.export(lawyer, system)).conversations).toMatchObject([
      { title: `For ${lawyer}`, referrer: lawyer, tasks: [{ text: `Ask ${lawyer}` }] },
    ]);
    await app.services.privacy.erase(lawyer, system);
    expect(await dump()).not.toContain('quince');
  });

  test('someone who leaves the team leaves their tasks to whoever has the lead', async () => {
    const { app, owner, read } = await startWithLeads(database);
    const member = await app.colleague('Sample Member', 'member');
    await app.visitor.post('/api/reports', report);
    await expect(app.followUp(2, '2026-04-01', { personId: member.id })).rejects.toThrow('may not open');
    await app.followUp(1, '2026-04-01', { personId: member.id });
    await app.followUp(1, '2026-04-02', { personId: member.id });
    await owner.mutate('task.change', { id: 2, isDone: true });
    await owner.mutate('team.remove', { id: member.id });
    await owner.mutate('task.change', { id: 2, isDone: false });
    expect((await read()).tasks).toMatchObject([{ personId: null }, { personId: null }]);
  });

  test('no word of a task or a title stays readable in a sealed report or after an erasure', async () => {
    const { app, operator, dump, send } = await startFirm(database);
    await operator.mutate('sealing.setRecipients', { recipients: [(await makeKeyPair()).recipient] });
    await app.visitor.post('/api/contact', { ...enquiry, email: 'finder@example.org' });
    await app.visitor.post('/api/contact', {
      ...enquiry,
      name: 'Sample Quince',
      message: 'Another need entirely',
    });
    await send(2, { text: 'Copying your colleague.', cc: 'colleague@example.net' });
    for (const [id, text] of ['Xylophone injection', 'Ask Sample Quince'].entries()) {
      await app.followUp(id + 1, '2026-04-01', { text });
      await operator.mutate('inbox.editDeal', { id: id + 1, title: text });
    }
    await operator.mutate('inbox.reclassify', { id: 1, kind: 'report' });
    await expect(app.followUp(1, '2026-04-01', { text: 'Xylophone' })).rejects.toThrow('cannot be sealed');
    await app.services.privacy.erase(enquiry.email, system);
    expect(await dump()).not.toMatch(/xylophone|quince/);
    expect(await app.messages()).toMatchObject([
      { title: 'Ask [erased]', tasks: [{ text: 'Ask [erased]' }] },
      { isSealed: true, notes: [{}], tasks: [{ text: 'Follow up' }] },
    ]);
  });

  test('last year’s deal, typed in today, counts in last year and in no reply figure', async () => {
    const { app, owner, read } = await startWithLeads(database);
    const edit = (fields) => owner.mutate('inbox.editDeal', { id: 1, ...fields });
    await expect(edit({ closedOn: '2025-06-30' })).rejects.toThrow('won or lost');
    await owner.mutate('inbox.change', { id: 1, status: 'won', value: 9000 });
    expect(await app.services.inbox.getSummary(system)).toMatchObject({ judged: 1 });
    await expect(edit({ closedOn: '2999-01-01' })).rejects.toThrow('in the future');
    await edit({ closedOn: '2025-06-30', source: 'Referral', referrer: 'Sample Auditor' });
    await expect(edit({ arrivedOn: '2025-07-01' })).rejects.toThrow('after it closed');
    await edit({ arrivedOn: '2025-06-01' });

    expect((await read()).deal).toMatchObject({ arrivedOn: '2025-06-01', closedOn: '2025-06-30' });
    expect(await app.services.inbox.getSummary(system)).toMatchObject({ judged: 0, medianReplyMs: null });
    const count = async (from, to) => {
      const { totals, closed } = await owner.query('pipeline.funnel', { range: 'custom', from, to });
      return [totals.enquiries, closed.amount];
    };
    expect(await count('2025-06-01', '2025-06-30')).toEqual([1, 9000]);
    expect(await count('2025-07-01', '2026-03-10')).toEqual([0, 0]);
  });
});
