import { system } from '../../../platform/actor';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes } from '../../../testing/test-app';

async function startFirm(database) {
  const app = await startNotifiedApp(database);
  const owner = await app.operator();
  const member = await app.colleague('Sample Member', 'member');
  await app.visitor.post('/api/contact', enquiry);
  await app.visitor.post('/api/reports', report);
  await app.deliver();
  app.mail.received.length = 0;
  return { app, owner, member };
}

const listIds = async (person, only) =>
  (await person.query('inbox.list', { only })).messages.map(({ id }) => id);

describe.each(databases)('on %s', (database) => {
  test('unread is for each person, and a new colleague inherits only what nobody has read', async () => {
    const { app, owner, member } = await startFirm(database);
    async function readState(person) {
      const { unread } = await person.query('inbox.summary');
      const { message } = await person.query('inbox.details', { id: 1 });
      return [await listIds(person, 'unread'), unread.open, message.isRead];
    }
    await member.mutate('inbox.change', { id: 1, isRead: true });
    expect([await readState(owner), await readState(member)]).toEqual([
      [[2, 1], 2, false],
      [[], 0, true],
    ]);
    expect(await listIds(await app.colleague('Sample Partner', 'owner'), 'unread')).toEqual([2]);

    expect(await owner.mutate('inbox.bulk', { action: 'read', ids: [1, 2] })).toMatchObject({
      changedCount: 2,
    });
    expect(await member.mutate('inbox.bulk', { action: 'unread', ids: [1, 2] })).toMatchObject({
      changedCount: 1,
    });
    expect([await readState(owner), await readState(member)]).toEqual([
      [[], 0, true],
      [[1], 1, false],
    ]);
  });

  test('the assignee is told, and gets the reminder and their own tasks', async () => {
    const { app, owner, member } = await startFirm(database);
    await expect(owner.mutate('inbox.change', { id: 2, assigneeId: member.id })).rejects.toThrow(
      'may not open',
    );
    await owner.mutate('inbox.change', { id: 1, assigneeId: member.id });
    for (const id of [1, 2]) await app.followUp(id, '2026-03-11');
    expect([
      await listIds(member, 'mine'),
      await listIds(owner, 'mine'),
      await listIds(owner, 'unassigned'),
    ]).toEqual([[1], [], [2]]);

    app.wait(minutes(21 * 60));
    for (let run = 0; run < 2; run++) await app.services.reminders.queueDue();
    await app.deliver();
    expect(app.mail.received.map(({ to, subject }) => `${to.text}: ${subject}`).sort()).toEqual(
      [
        `${member.email}: Inquiry #1 is assigned to you`,
        `${member.email}: Reminder: unanswered inquiry from Sample Buyer`,
        `${member.email}: Your inbox: 1 task due`,
        `${app.config.mail.to}: Your inbox: 1 task due`,
      ].sort(),
    );
  });

  test('while the assignee is away, their cover gets the news too and the reminders instead, but none of a report', async () => {
    const { app, owner, member } = await startFirm(database);
    const cover = await app.colleague('Sample Cover', 'member');
    await owner.mutate('team.change', { id: member.id, mayReadReports: true });
    await member.mutate('team.setAway', { id: member.id, awayUntil: '2026-03-11', coverId: cover.id });
    await cover.mutate('inbox.change', { id: 1, isRead: true });
    app.mail.received.length = 0;
    app.webhook.received.length = 0;
    for (const id of [1, 2]) {
      await owner.mutate('inbox.change', { id, assigneeId: member.id });
      await app.followUp(id, '2026-03-11');
    }
    expect(await listIds(cover, 'unread')).toEqual([1]);

    app.wait(minutes(21 * 60));
    await app.services.reminders.queueDue();
    const { inbound, writer } = app.services;
    const answer = {
      direction: 'in',
      files: [],
      text: 'Any news?',
      from: [{ name: 'Sample Writer', address: enquiry.email }],
    };
    await app.deliver();
    for (const id of [1, 2])
      await app.db.write(async (tx) => inbound.add(await writer.open(tx, id, system), answer));
    await app.deliver();
    const listSubjects = ({ email }) =>
      app.mail.received
        .filter(({ to }) => to.text === email)
        .map(({ subject }) => subject)
        .sort();
    expect(listSubjects(cover)).toEqual([
      'Inquiry #1 is assigned to Sample Member',
      'New answer on inquiry #1 from Sample Writer',
      'Reminder: unanswered inquiry from Sample Buyer',
      'Your inbox: 1 task due',
    ]);
    expect(listSubjects(member)).toEqual([
      'Inquiry #1 is assigned to you',
      'New answer on inquiry #1 from Sample Writer',
      'New answer on report #2 from Sample Writer',
      'Report #2 is assigned to you',
      'Your inbox: 1 task due',
    ]);
    expect(app.mail.received.find(({ to }) => to.text === cover.email).text).toMatch(
      /^You cover for Sample Member, who is away until 2026-03-11/,
    );
    expect(app.webhook.received).toHaveLength(3);
  });

  test.each([
    [{ mayReadReports: false }, 'sample.cover@example.com'],
    [{ role: 'writer' }, 'sample.member@example.com'],
  ])('after a cover’s change to %j, the mail that waited for them goes to %s', async (change, reader) => {
    const { app, owner, member } = await startFirm(database);
    const cover = await app.colleague('Sample Cover', 'member', true);
    await owner.mutate('inbox.change', { id: 1, assigneeId: member.id });
    await app.deliver();
    app.mail.received.length = 0;
    await member.mutate('team.setAway', { id: member.id, awayUntil: '2026-03-11', coverId: cover.id });
    await app.followUp(1, '2026-03-11');
    app.wait(minutes(21 * 60));
    await app.services.reminders.queueDue();
    await (await app.operator()).mutate('team.change', { id: cover.id, ...change });
    await app.services.reminders.queueDue();
    await app.deliver();
    expect(app.mail.received.map(({ to, subject }) => `${to.text}: ${subject}`).sort()).toEqual([
      `${reader}: Reminder: unanswered inquiry from Sample Buyer`,
      `${reader}: Your inbox: 1 task due`,
    ]);
    expect(app.mail.received.find(({ subject }) => subject.endsWith('due')).text).toContain('/admin/today');
  });

  test('a removed person’s name stays on their notes, and their messages and waiting mail are taken from them', async () => {
    const { app, owner, member } = await startFirm(database);
    await owner.mutate('inbox.addNote', { id: 1, text: 'The first note' });
    await member.mutate('inbox.addNote', { id: 1, text: 'The second note' });
    await expect(member.mutate('inbox.removeNote', { id: 1 })).rejects.toThrow('Your role');
    await expect(member.mutate('inbox.bulk', { action: 'delete', ids: [1] })).rejects.toThrow('Your role');
    await owner.mutate('inbox.change', { id: 1, assigneeId: member.id });
    await owner.mutate('team.remove', member);

    await app.deliver();
    expect([app.mail.received, await listIds(owner, 'unassigned')]).toEqual([[], [2, 1]]);
    expect((await app.messages())[1]).toMatchObject({
      notes: [{ by: 'Owner' }, { by: 'Sample Member' }],
      history: [
        { text: 'Assigned to Sample Member', by: 'Owner' },
        { text: 'Unassigned, because Sample Member was removed from the team', by: 'Owner' },
      ],
    });
  });

  test('removing a colleague’s note leaves one line in the history, and removing one’s own leaves none', async () => {
    const { app, owner, member } = await startFirm(database);
    for (const person of [owner, member]) await person.mutate('inbox.addNote', { id: 1, text: 'A note' });
    await Promise.all([1, 2, 2].map((id) => owner.mutate('inbox.removeNote', { id })));
    expect((await app.messages())[1]).toMatchObject({
      notes: [],
      history: [{ text: 'Removed a note by Sample Member', by: 'Owner' }],
    });
  });

  test('waiting notices follow a new address, and a new role drops only those of what it takes away', async () => {
    const { app, owner, member } = await startFirm(database);
    await owner.mutate('team.change', { id: member.id, mayReadReports: true });
    for (const id of [1, 2]) await owner.mutate('inbox.change', { id, assigneeId: member.id });
    await owner.mutate('team.change', { id: member.id, mayReadReports: false });
    await owner.mutate('team.change', { id: member.id, email: 'moved@example.com' });

    await app.deliver();
    expect(app.mail.received.map(({ to, subject }) => `${to.text}: ${subject}`)).toEqual([
      expect.stringContaining('moved@example.com: Your invitation'),
      'moved@example.com: Inquiry #1 is assigned to you',
    ]);
    expect((await app.messages()).map(({ history }) => history.at(-1).text)).toEqual([
      'Unassigned, because Sample Member may no longer open it',
      'Assigned to Sample Member',
    ]);
  });

  test('changes to different fields both hold, and a clash names its field however often it is tried', async () => {
    const { owner, member } = await startFirm(database);
    const seen = { status: 'new', value: null, isSpam: false, assigneeId: null };
    const change = (person, fields) => person.mutate('inbox.change', { id: 1, ...fields, seen });
    for (const fields of [{ value: 5000 }, { status: 'qualified' }, { assigneeId: member.id }])
      await change(member, fields);
    await change(owner, { isSpam: true });
    await change(owner, { status: 'qualified' });
    for (let attempt = 0; attempt < 2; attempt++) {
      await expect(change(owner, { value: 900 })).rejects.toThrow(
        'Message #1 was changed elsewhere: Value is now “$5,000”. Your change was not saved.',
      );
    }
    await expect(change(owner, { status: 'lost', assigneeId: 1 })).rejects.toThrow(
      'Status is now “qualified”, and Assigned to is now “Sample Member”',
    );
    await change(member, { value: 6000, sent: [{ value: 5000 }] });
    const { message } = await owner.query('inbox.details', { id: 1 });
    expect(message).toMatchObject({ status: 'qualified', value: 6000, spamReason: expect.any(String) });
  });

  test('two people’s edits of a lead’s details both hold, and leave a way to answer', async () => {
    const { owner, member } = await startFirm(database);
    const read = async () => (await owner.query('inbox.details', { id: 1 })).message;
    const seen = await read();
    const edit = (person, fields) => person.mutate('inbox.editLead', { id: 1, ...fields, seen });
    await edit(member, { phone: '555-0199', email: 'new@example.com' });
    await edit(owner, { company: 'Another Company', email: seen.email });
    expect(await read()).toMatchObject({
      phone: '555-0199',
      email: 'new@example.com',
      company: 'Another Company',
    });
    await expect(edit(owner, { phone: '555-0111' })).rejects.toThrow('Phone is now “555-0199”');
    await member.mutate('inbox.editLead', { id: 1, phone: '' });
    await expect(owner.mutate('inbox.editLead', { id: 1, email: '' })).rejects.toThrow(
      'a phone number or an email',
    );
  });

  test.each([
    ['mail.setSignature', 'signature', {}],
    ['mail.setAutomatic', 'receiptText', {}],
    ['mail.saveReply', 'text', { title: 'Sample' }],
  ])('%s does not overwrite a text that was not seen', async (procedure, field, more) => {
    const { owner } = await startFirm(database);
    const save = (text, seen) =>
      owner.mutate(procedure, { ...more, [field]: text, seen: seen && { [field]: seen } });
    await save('First');
    await save('Second', 'First');
    await save('Second', 'First');
    await expect(save('Third', 'First')).rejects.toThrow('is now “Second”');
  });

  test('a saved reply is removed only with the text that was seen, however often that is asked', async () => {
    const { owner } = await startFirm(database);
    await owner.mutate('mail.saveReply', { title: 'Sample', text: 'Second' });
    const remove = (text) => owner.mutate('mail.removeReply', { title: 'Sample', text });
    await expect(remove('First')).rejects.toThrow('changed elsewhere');
    await remove('Second');
    await remove('Second');
    expect((await owner.query('mail.settings')).savedReplies).toEqual([]);
  });
});
