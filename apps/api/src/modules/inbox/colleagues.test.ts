import { startNotifiedApp } from '../../testing/notified-app';
import { enquiry, report } from '../../testing/samples';
import { databases, minutes } from '../../testing/test-app';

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
      const { message } = await person.query('inbox.caseFile', { id: 1 });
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

  test('the assignee is told, and gets the reminder and their own follow-ups', async () => {
    const { app, owner, member } = await startFirm(database);
    await expect(owner.mutate('inbox.change', { id: 2, assigneeId: member.id })).rejects.toThrow(
      'may not open',
    );
    await owner.mutate('inbox.change', { id: 1, assigneeId: member.id, followUpOn: '2026-03-11' });
    await owner.mutate('inbox.change', { id: 2, followUpOn: '2026-03-11' });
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
        `${member.email}: Your inbox: 1 follow-up due`,
        `${app.config.mail.to}: Your inbox: 1 follow-up due`,
      ].sort(),
    );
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

  test('a change is refused if a colleague has made one that the sender has not seen', async () => {
    const { owner, member } = await startFirm(database);
    await member.mutate('inbox.change', { id: 1, status: 'qualified', seenEntryId: 0 });
    await member.mutate('inbox.change', { id: 1, status: 'won', seenEntryId: 0 });
    await owner.mutate('inbox.change', { id: 1, status: 'won', isRead: true, seenEntryId: 0 });
    await expect(owner.mutate('inbox.change', { id: 1, status: 'lost', seenEntryId: 0 })).rejects.toThrow(
      'Sample Member has changed this message: Moved from qualified to won.',
    );
    const { message, history } = await owner.query('inbox.caseFile', { id: 1 });
    expect(message.status).toBe('won');
    await owner.mutate('inbox.change', { id: 1, status: 'lost', seenEntryId: history.at(-1).id });
  });
});
