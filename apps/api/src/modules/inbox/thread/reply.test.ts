import { MailServer } from '@postern/tooling/testing/receivers';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry } from '../../../testing/samples';
import { databases } from '../../../testing/test-app';

async function startWithLead(database) {
  const app = await startNotifiedApp(database);
  await app.visitor.post('/api/contact', enquiry);
  await app.deliver();
  const owner = await app.operator();
  const reply = (fields, by = owner) => by.post('/api/inbox/1/replies', { text: 'Hello.', ...fields });
  return { app, owner, reply, read: () => owner.query('inbox.details', { id: 1 }) };
}

describe.each(databases)('on %s', (database) => {
  test('a mail to someone else, under its own subject, begins a conversation and does not answer the lead', async () => {
    const { app, owner, reply, read } = await startWithLead(database);
    await reply({ to: 'Sample Partner <partner@example.org>', subject: 'Are you free?' });
    await app.deliver();
    const partners = app.mail.received.at(-1);
    expect([partners.recipients, partners.subject]).toEqual([['partner@example.org'], 'Are you free?']);
    const { message, participants } = await read();
    expect(message).toMatchObject({ status: 'new', firstReplyAt: null });

    await owner.mutate('thread.removeParticipant', { id: 1, participantId: participants[1].id });
    await owner.mutate('thread.addParticipant', { id: 1, email: 'cto@example.com', name: 'Sample Officer' });
    await expect(
      owner.mutate('thread.addParticipant', { id: 1, email: 'contact@example.com', name: '' }),
    ).rejects.toThrow('firm’s own');
    const after = await read();
    expect(after.replyDraft).toMatchObject({ to: [enquiry.email], cc: [] });
    expect(after.history.map(({ text }) => text)).toEqual([
      'Removed partner@example.org',
      'Added cto@example.com',
    ]);
    await reply({ subject: 'Our offer' });
    await app.deliver();
    expect([app.mail.received.at(-1).references].flat()).not.toContain(partners.messageId);
    expect((await read()).message.status).toBe('replied');
  });

  test('the second of two colleagues who answer at once is stopped until they have seen the first', async () => {
    const { app, reply, read } = await startWithLead(database);
    const member = await app.colleague('Sample Member', 'member');
    const answers = await Promise.all([reply({ seenEntryId: 0 }), reply({ seenEntryId: 0 }, member)]);
    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 409]);
    const seenEntryId = (await read()).replyDraft.lastEntryId;
    expect((await reply({ seenEntryId, text: 'And from me.' }, member)).statusCode).toBe(200);
  });

  test('an edited address takes the reply that waited, and the old one is never tried again', async () => {
    const { app, owner, reply, read } = await startWithLead(database);
    app.mail.become('refusing');
    await reply();
    await app.deliver();
    await expect(owner.mutate('inbox.change', { id: 1, isSpam: true })).rejects.toThrow(
      'not been mailed yet',
    );
    expect(await owner.mutate('inbox.bulk', { action: 'spam', ids: [1] })).toMatchObject({
      skipped: [{ id: 1 }],
    });
    await owner.mutate('inbox.editLead', { id: 1, email: 'right@example.com' });
    app.mail.become('up');
    await owner.mutate('thread.retry', { id: 1, entryId: 1 });
    await app.services.delivery.resume();
    await app.deliver();
    expect(app.mail.received.slice(1).map(({ recipients }) => recipients)).toEqual([['right@example.com']]);
    expect((await read()).thread).toMatchObject([{ state: 'sent', to: ['right@example.com'] }]);
  });

  test('the turn follows the last mail, a move to replied, Done and closing, and Undo takes it back', async () => {
    const { app, owner, reply, read } = await startWithLead(database);
    const turns = [];
    const change = (fields) => () => owner.mutate('inbox.change', { id: 1, ...fields });
    for (const step of [
      () => undefined,
      change({ status: 'replied' }),
      change({ status: 'won' }),
      async () => owner.mutate('inbox.undoMove', { id: 1, entryId: (await read()).undoableMove.id }),
      change({ isDone: true }),
      reply,
      () => owner.mutate('thread.cancel', { id: 1, entryId: 1 }),
    ]) {
      await step();
      turns.push((await app.messages())[0].turn);
    }
    expect(turns).toEqual(['us', 'them', null, 'them', null, 'them', 'us']);
  });

  test('a long thread comes newest first, ten entries at a time', async () => {
    const { owner, reply, read } = await startWithLead(database);
    for (let number = 1; number <= 12; number++) await reply({ text: `Reply ${number}` });
    const { thread, earlierCount } = await read();
    expect([thread[0].text, thread.length, earlierCount]).toEqual(['Reply 3', 10, 2]);
    expect(await owner.query('thread.entries', { id: 1, cursor: thread[0] })).toMatchObject({
      thread: [{ text: 'Reply 1' }, { text: 'Reply 2' }],
      earlierCount: 0,
    });
  });
});

test('a reply past the mail server’s size fails with a notice, and the next is refused in the form', async () => {
  const app = await startNotifiedApp('SQLite', undefined, { mail: new MailServer({ size: 100_000 }) });
  const owner = await app.operator();
  await owner.mutate('inbox.addPhoneLead', { ...enquiry, channel: 'Email' });
  const upload = () =>
    owner.upload('/api/inbox/1/replies', { text: 'Attached.' }, { 'a.bin': Buffer.alloc(200_000) });
  await upload();
  await app.deliver();
  await app.deliver();
  expect(await app.messages()).toMatchObject([{ turn: 'us', thread: [{ state: 'failed' }] }]);
  expect(app.mail.received.map(({ subject }) => subject)).toEqual(['A reply to inquiry #1 did not arrive']);
  expect((await upload()).statusCode).toBe(413);
});
