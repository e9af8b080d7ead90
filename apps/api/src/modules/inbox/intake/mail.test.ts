import { decryptText, makeKeyPair } from '@postern/contracts/age';
import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { buildBounce, startFirm } from '../../../testing/mailed-firm';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes } from '../../../testing/test-app';

allTestsNeed('dovecot');

const buyer = 'Sample Buyer <buyer@client.example.com>';
const colleague = 'Sample Member <sample.member@example.com>';
const listEmails = ({ participants }) => participants.map(({ email }) => email);
const pageOf = async (app, { caseUrl }) => (await app.stateOf(new URL(caseUrl).pathname)).case.messages;

describe.each(databases)('on %s', (database) => {
  test('a deal stays one deal, whoever writes and from wherever', async () => {
    const { app, receive, receiveWith, read } = await startFirm(database);
    const member = await app.colleague('Sample Member', 'member');
    const [first] = await receive(
      buildMail(
        { From: buyer, Cc: 'counsel@law.example.com', 'Message-ID': '<1@example.com>' },
        'Please quote.',
      ),
    );
    expect(first).toMatchObject({ turn: 'us', client: 'client.example.com' });

    const fromPhone = {
      From: colleague,
      To: buyer,
      'In-Reply-To': '<1@example.com>',
      'Message-ID': '<2@example.com>',
    };
    const unrelated = buildMail({ From: colleague, To: 'friend@example.org' }, 'Lunch?');
    expect(await receiveWith({ folder: 'Sent' }, buildMail(fromPhone, 'Gladly.'), unrelated)).toMatchObject([
      { status: 'replied', turn: 'them', thread: [{ direction: 'out', personId: member.id, state: 'sent' }] },
    ]);

    const procurement = { From: 'Sample Clerk <clerk@client.example.com>', Cc: 'counsel@law.example.com' };
    const messages = await receive(
      buildMail(
        { ...fromPhone, Cc: 'contact@example.com', Date: undefined, 'Message-ID': '<3@example.com>' },
        'And a PS.',
      ),
      buildMail({ From: buyer, Subject: 'The dates' }, 'March suits us.'),
      buildMail(
        { ...procurement, References: '<1@example.com> <2@example.com>' },
        'Send the form to me.\n\n> Gladly.',
      ),
    );
    expect(messages).toMatchObject([
      {
        turn: 'us',
        thread: [{}, { direction: 'out' }, { reason: 'address' }, { to: ['contact@example.com'] }],
      },
    ]);
    expect(listEmails(messages[0])).toEqual([
      'buyer@client.example.com',
      'counsel@law.example.com',
      'clerk@client.example.com',
    ]);
    const { replyDraft, participants } = await read(1);
    expect(replyDraft).toMatchObject({
      to: ['clerk@client.example.com'],
      cc: ['counsel@law.example.com', 'buyer@client.example.com'],
      subject: 'Re: A sample question',
    });
    expect(participants.map(({ isNew }) => isNew)).toEqual([false, true, true]);
  });

  test('a colleague’s forward is the buyer’s lead, with the colleague’s line as a note', async () => {
    const { app, receive } = await startFirm(database);
    await app.colleague('Sample Member', 'member');
    const text = `Met them last week.\n\n---------- Forwarded message ---------\nFrom: ${buyer}\nDate: Mon, Jan 4, 2027 at 9:00 AM\nSubject: A test\nTo: <sample.member@example.com>\n\nWe need a test.`;
    expect(await receive(buildMail({ From: colleague, Subject: 'Fwd: A test' }, text))).toMatchObject([
      {
        name: 'Sample Buyer',
        message: 'We need a test.',
        turn: 'us',
        participants: [{ email: 'buyer@client.example.com' }],
        notes: [{ text: 'Met them last week.', by: 'Sample Member' }],
        thread: [],
      },
    ]);
  });

  test('a private page shows only what was written for it, or by the reporter in answer to it', async () => {
    const { app, receive, send, read } = await startFirm(database);
    const stored = (await app.visitor.post('/api/reports', report)).json();
    const { messageId } = await send(1, { text: 'Thank you.' });
    const answering = (From, more) => ({ From, 'In-Reply-To': messageId, ...more });
    const file = { 'advice.txt': Buffer.from('a') };
    const [{ notes }] = await receive(
      buildMail(answering(report.contactEmail), 'One more detail.'),
      buildMail(answering('operator@example.com', { To: 'counsel@law.example.com' }), 'Are we liable?', file),
      buildMail(answering('counsel@law.example.com'), 'You may be.'),
      buildMail(
        { From: report.contactEmail, Subject: 'Something else' },
        'From the real owner of the address.',
      ),
    );
    expect(notes.map(({ text }) => text)).toEqual(['Are we liable?', 'You may be.']);
    expect((await read(1)).replyDraft.ways).toEqual(['mail', 'link']);
    const mailed = await send(1, { text: 'For the real owner.' });
    expect(mailed.text).toContain('For the real owner.');
    await receive(
      buildMail({ From: report.contactEmail, 'In-Reply-To': mailed.messageId }, 'Still the real owner.'),
    );
    expect((await pageOf(app, stored)).map(({ text }) => text)).toEqual([
      report.description,
      'Thank you.',
      'One more detail.',
    ]);
    expect((await app.visitor.get(`${new URL(stored.caseUrl).pathname}/files/1`)).statusCode).toBe(404);
  });

  test('mail about a report is sealed wherever it lands, and no notice holds its words', async () => {
    const { app, operator, receive, listOther, dump, read } = await startFirm(database);
    const { identity, recipient } = await makeKeyPair();
    await operator.mutate('sealing.setRecipients', { recipients: [recipient] });
    const finder = { From: 'finder@example.org', Subject: 'Xylophone in the login' };
    await receive(
      buildMail({ ...finder, To: 'security@example.com' }, 'Xylophone one', {
        'xylophone.txt': Buffer.from('xylophone'),
      }),
      buildMail({ ...finder, Subject: 'Another xylophone' }, 'Xylophone two\n\n> Xylophone quoted'),
      buildMail({ From: 'vendor@example.org', 'List-Id': '<news.example.org>' }, 'Trombone', {
        'a.txt': Buffer.from('trombone'),
      }),
    );
    expect(await dump()).not.toContain('xylophone');
    await app.deliver();
    const arrival = app.mail.received.find(({ subject }) => subject.startsWith('New report'));
    await operator.mutate('inbox.addToThread', { id: 2, threadId: 1 });
    const splitId = await operator.mutate('inbox.split', { id: 1, entryId: 1 });
    const { message, sealedKeys } = await read(splitId);
    expect([await decryptText(message.description, [identity]), typeof sealedKeys]).toEqual([
      'Xylophone two\n\n> Xylophone quoted',
      'string',
    ]);
    expect(await dump()).not.toMatch(/xylophone|trombone/);

    await operator.mutate('inbox.delete', { id: 1 });
    await receive(buildBounce({ raw: `${arrival.raw}\nXylophone` }, { 'operator@example.com': 'failed' }));
    const [bounce] = await listOther();
    expect(bounce).toMatchObject({ isSealed: true, isAboutReport: true });
    await expect(operator.mutate('inbox.reclassify', { id: bounce.id, kind: 'enquiry' })).rejects.toThrow(
      'about a flaw report',
    );
    expect(await dump()).not.toContain('xylophone');
  });

  test('Other is for owners, is in no figure, and empties after 30 days', async () => {
    const { app, operator, receive, receiveWith, listOther } = await startFirm(database);
    const member = await app.colleague('Sample Member', 'member');
    await receive(
      buildMail({ From: 'books@example.org' }, 'Your tax return'),
      buildMail({ From: 'no-reply@example.org' }, 'Your code is 481516'),
    );
    await receiveWith({ date: Date.now() - minutes(1e6) }, buildMail({ From: buyer }, 'An old question'));
    for (let count = 0; count < 2; count++)
      await member.mutate('inbox.reclassify', { id: 1, kind: 'other', remembersSender: true });
    expect(await receive(buildMail({ From: 'Books@example.org' }, 'And your invoice'))).toEqual([]);
    expect((await listOther()).map(({ reason }) => reason)).toEqual([
      'before first connection',
      'by hand',
      'notice',
      'not a lead',
    ]);
    expect((await operator.query('pipeline.funnel', { range: '7d' })).totals.enquiries).toBe(0);
    expect(await app.sql('select id from contact union all select id from client')).toEqual([]);
    for (const query of [{ folder: 'other' }, { search: '481516' }, { search: '#2' }])
      expect((await member.query('inbox.list', query)).messages).toEqual([]);
    await expect(member.query('inbox.details', { id: 2 })).rejects.toThrow('does not exist');
    expect((await member.query('inbox.summary')).unread.other).toBe(0);

    await operator.mutate('inbox.reclassify', { id: 3, kind: 'enquiry' });
    await operator.mutate('inbox.addToThread', { id: 4, threadId: 3 });
    expect(await receive()).toMatchObject([
      { id: 3, name: 'Sample Buyer', thread: [{ text: 'And your invoice' }] },
    ]);
    const counts = [];
    for (const days of [29, 2]) {
      await app.runUntil(app.now().getTime() + minutes(days * 24 * 60));
      await app.services.privacy.prune();
      counts.push((await listOther()).length);
    }
    expect(counts).toEqual([2, 0]);
  });

  test('a lead is answered only while its own people have the reply, and a copy is corrected alone', async () => {
    const { app, operator, receive, send, read } = await startFirm(database);
    await app.visitor.post('/api/contact', { ...enquiry, email: 'byer@example.com' });
    const sent = await send(1, { text: 'Our offer.', cc: 'one@example.com, two@example.com' });
    const [warned] = await receive(
      buildBounce(sent, { 'byer@example.com': 'delivered', 'one@example.com': 'failed' }),
    );
    expect(warned).toMatchObject({
      status: 'replied',
      turn: 'them',
      thread: [{ state: 'sent', error: expect.stringContaining('one@example.com') }],
    });
    const [failed] = await receive(buildBounce(sent, { 'byer@example.com': 'failed' }));
    expect(failed).toMatchObject({
      status: 'new',
      firstReplyAt: null,
      turn: 'us',
      thread: [{ state: 'failed' }],
    });
    expect((await read(1)).participants[0].bounce).toContain('No such user');

    const correction = {
      id: 1,
      entryId: 1,
      recipientId: failed.thread[0].recipients[0].id,
      email: enquiry.email,
    };
    for (let count = 0; count < 2; count++) await operator.mutate('thread.correct', correction);
    await app.deliver();
    const copies = app.mail.received.filter(({ text }) => text.includes('Our offer.'));
    expect(copies.map(({ recipients }) => recipients)).toEqual([
      ['byer@example.com', 'one@example.com', 'two@example.com'],
      [enquiry.email],
    ]);
    const [corrected] = await receive();
    expect(corrected).toMatchObject({ email: enquiry.email, status: 'replied', turn: 'them' });
    expect(listEmails(corrected)).toEqual(['one@example.com', 'two@example.com', enquiry.email]);
    await operator.mutate('privacy.erase', { email: enquiry.email });
    expect(JSON.stringify(await receive())).not.toMatch(/byer@|buyer@/);
  });

  test('a deleted entry leaves every table, and no later mail brings it back', async () => {
    const { app, operator, receive, reply, dump, read } = await startFirm(database);
    const { messageId } = await reply();
    const answer = (text, files) =>
      buildMail({ 'In-Reply-To': messageId, Subject: 'Re: Access' }, text, files);
    const quoting = (own) =>
      `${own}\n\nOn Monday, Sample Buyer <buyer@example.com> wrote:\n> The staging password\n> is *Xylophone42*.\n>> When would suit you?`;
    await receive(
      answer('The staging password is Xylophone42.', { 'xylophone.txt': Buffer.from('Xylophone42') }),
      answer(quoting('Did that work?'), { 'scope.txt': Buffer.from('Trombone') }),
    );
    expect((await read(1)).thread.at(-1)).toMatchObject({ text: 'Did that work?', hasQuotes: true });
    expect(await operator.query('thread.wholeText', { id: 1, entryId: 3 })).toContain('Xylophone42');
    for (let count = 0; count < 2; count++)
      await operator.mutate('thread.deleteEntry', { id: 1, entryId: 2 });
    await operator.mutate('thread.deleteFile', { id: 1, fileId: 2 });
    const [{ thread, history }] = await receive(answer(quoting('Hello again.')));
    expect(await dump()).not.toMatch(/xylophone|trombone/);
    expect(thread.slice(1).map(({ text }) => text)).toEqual([
      expect.stringMatching(/^Did that work\?.*\[deleted\].*When would suit you\?$/s),
      expect.stringMatching(/^Hello again\.\s+\[Its quoted history/),
    ]);
    expect(history.slice(-2).map(({ text }) => text)).toEqual(['An entry was deleted', 'A file was deleted']);
    await operator.mutate('thread.deleteEntry', { id: 1, entryId: null });
    await app.deliver();
    expect(await dump()).not.toContain(enquiry.message.toLowerCase());
  });
});

test('the notice of an answer says who wrote and how it begins, and of a report only who', async () => {
  const { app, receive, reply, send } = await startFirm('SQLite');
  const { messageId } = await reply();
  await app.visitor.post('/api/reports', report);
  const notice = await send(2, { text: 'Thank you.' });
  await receive(
    buildMail({ 'In-Reply-To': messageId }, 'We accept.\n\n> When would suit you?'),
    buildMail({ From: 'Sample Finder <finder@example.com>', 'In-Reply-To': notice.messageId }, 'Xylophone'),
  );
  await app.deliver();
  const notices = app.mail.received.filter(({ subject }) => subject.startsWith('New answer'));
  expect(notices.map(({ text }) => text.split('\n\n')[1].trim()).sort()).toEqual([
    'From: Sample Buyer\nIt begins: We accept.',
    'From: Sample Finder',
  ]);
  expect(JSON.stringify(app.webhook.received)).not.toContain('Xylophone');
});

test('an answer to a notice joins its thread, and a receipt that bounces marks the address', async () => {
  const { app, operator, receive, read } = await startFirm('SQLite');
  await operator.mutate('mail.setAutomatic', { sendsReceipt: true });
  await app.visitor.post('/api/contact', enquiry);
  await app.deliver();
  const sentTo = (address) => app.mail.received.find(({ recipients }) => recipients.includes(address));
  await receive(buildBounce(sentTo(enquiry.email), { [enquiry.email]: 'failed' }));
  expect((await read(1)).participants).toMatchObject([{ bounce: expect.stringContaining('No such user') }]);
  const { messageId } = sentTo('operator@example.com');
  const answer = { From: 'operator@example.com', To: enquiry.email, 'In-Reply-To': messageId };
  expect(await receive(buildMail(answer, 'Gladly.'))).toMatchObject([{ status: 'replied', turn: 'them' }]);
});

test('mail about a report asks for answers at the security address, once that is known to be read', async () => {
  const settings = { CONTACT_EMAIL: 'contact@firm.example.com', SECURITY_EMAIL: 'security@firm.example.com' };
  const { app, receive, send } = await startFirm('SQLite', [], settings);
  await app.visitor.post('/api/reports', report);
  const before = await send(1, { text: 'Thank you.' });
  await receive(buildMail({ To: settings.SECURITY_EMAIL }, 'Another flaw.'));
  const after = await send(1, { text: 'It is fixed.' });
  expect([before.replyTo.text, after.replyTo.text]).toEqual(Object.values(settings));
});

test('a buyer’s mail to the security address can become an inquiry, but not once it was answered as a report', async () => {
  const { operator, receive, send } = await startFirm('SQLite');
  await receive(
    ...['one', 'two'].map((name) =>
      buildMail({ From: `${name}@example.org`, To: 'security@example.com' }, name),
    ),
  );
  await send(2, { text: 'Thank you.' });
  for (const id of [1, 2]) await operator.mutate('inbox.reclassify', { id, kind: 'other' });
  await operator.mutate('inbox.reclassify', { id: 1, kind: 'enquiry' });
  await expect(operator.mutate('inbox.reclassify', { id: 2, kind: 'enquiry' })).rejects.toThrow(
    'about a flaw report',
  );
  expect(await receive()).toMatchObject([{ kind: 'enquiry', status: 'new', email: 'one@example.org' }]);
});
