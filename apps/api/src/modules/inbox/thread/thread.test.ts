import { hash, randomBytes } from 'node:crypto';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes, startApp } from '../../../testing/test-app';

const megabytes = (count) => Buffer.alloc(count * 2 ** 20);
const countStoredFiles = async (app) =>
  (await app.sql('select id from stored_file union all select file_id from file_piece')).length;
const days = (count) => minutes(count * 24 * 60);

describe.each(databases)('on %s', (database) => {
  test('a visitor’s files are stored once, are only a private download, and go with an erasure', async () => {
    const app = await startApp(database);
    const files = { 'Ünï (1).html': randomBytes(600_000), 'empty.txt': Buffer.alloc(0) };
    for (let count = 0; count < 2; count++)
      expect(
        (await app.visitor.upload('/api/contact', enquiry, files, { 'idempotency-key': 'a' })).statusCode,
      ).toBe(200);
    await app.visitor.upload(
      '/api/reports',
      { ...report, isUrgent: true, elapsedMs: 9000 },
      { 'poc.txt': Buffer.from('a') },
    );
    expect(await app.messages()).toMatchObject([
      { isUrgent: true, files: [{ name: 'poc.txt' }] },
      {
        files: Object.entries(files).map(([name, bytes]) => ({
          name,
          size: bytes.length,
          sha256: hash('sha256', bytes),
        })),
      },
    ]);

    const member = await app.colleague('Sample Member', 'member');
    const { rawPayload, headers } = await member.get('/api/inbox/files/1');
    expect(rawPayload.equals(files['Ünï (1).html'])).toBe(true);
    expect(headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': "attachment; filename*=UTF-8''%C3%9Cn%C3%AF%20%281%29.html",
      'cache-control': 'no-store',
    });
    expect((await member.get('/api/inbox/files/3')).statusCode).toBe(404);
    const owner = await app.operator();
    expect((await owner.query('library.list', { kind: 'files' })).items).toEqual([]);
    app.wait(days(2));
    await app.services.files.prune();
    expect(await countStoredFiles(app)).toBe(8);
    for (const email of [enquiry.email, report.contactEmail])
      await (await app.operator()).mutate('privacy.erase', { email });
    expect(await countStoredFiles(app)).toBe(0);
  });

  test('a reply is a personal mail, and counts from when the mail server accepts it', async () => {
    const app = await startNotifiedApp(database);
    const member = await app.colleague('Sample Member', 'member');
    await app.visitor.post('/api/contact', enquiry);
    await app.deliver();
    await member.mutate('mail.setSignature', { signature: 'Sample Signature' });
    const quote = randomBytes(600_000);
    app.mail.become('refusing');
    for (let count = 0; count < 2; count++) {
      const fields = {
        text: 'Our quote is attached.',
        cc: '"Desk, Sample" <desk@example.com>; cto@example.com',
      };
      await member.upload('/api/inbox/1/replies', fields, { 'quote.pdf': quote }, { 'idempotency-key': 'a' });
    }
    await app.deliver();
    expect(await app.messages()).toMatchObject([
      { status: 'new', firstReplyAt: null, thread: [{ state: 'waiting', canRetry: true }] },
    ]);

    app.mail.become('up');
    app.wait(1000);
    await member.mutate('thread.retry', { id: 1, entryId: 1 });
    await app.deliver();
    expect(await app.messages()).toMatchObject([
      {
        status: 'replied',
        firstReplyAt: app.now().toISOString(),
        thread: [{ direction: 'out', state: 'sent' }],
        history: [{ by: 'Sample Member' }],
      },
    ]);
    await member.post('/api/inbox/1/replies', { text: 'One more thing.' });
    await app.deliver();
    const [first, second] = app.mail.received.slice(-2);
    expect(first).toMatchObject({
      recipients: [enquiry.email, 'desk@example.com', 'cto@example.com'],
      text: expect.stringMatching(/^Our quote is attached\.\n\nSample Signature/),
      attachments: [{ filename: 'quote.pdf', contentType: 'application/pdf' }],
    });
    expect([first.attachments[0].content.equals(quote), first.headers.has('auto-submitted')]).toEqual([
      true,
      false,
    ]);
    await member.mutate('inbox.change', { id: 1, status: 'new' });
    expect((await app.messages())[0].firstReplyAt).toBe(app.now().toISOString());
    expect(second).toMatchObject({ inReplyTo: first.messageId, subject: `Re: ${first.subject}` });
    expect((await member.query('inbox.list', { search: 'more thing' })).messages).toHaveLength(1);
  });

  test('a cancelled reply is never mailed, keeps its text, and does not count as an answer', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    await app.visitor.post('/api/contact', enquiry);
    await app.deliver();
    app.mail.become('refusing');
    await owner.post('/api/inbox/1/replies', { text: 'Sent by mistake.' });
    await app.deliver();
    for (const action of ['cancel', 'cancel', 'retry'])
      await owner.mutate(`thread.${action}`, { id: 1, entryId: 1 });
    app.mail.become('up');
    app.wait(minutes(30));
    await app.deliver();
    expect(app.mail.received.flatMap(({ recipients }) => recipients)).not.toContain(enquiry.email);
    expect(await app.messages()).toMatchObject([
      {
        status: 'new',
        firstReplyAt: null,
        thread: [{ text: 'Sent by mistake.', state: 'failed', error: 'It was cancelled.' }],
      },
    ]);
  });

  test('a reply says which copy the mail server refused', async () => {
    const app = await startNotifiedApp(database);
    app.mail.server.onRcptTo = ({ address }, _session, done) =>
      done(address === 'gone@example.com' ? new Error('No such user') : null);
    await app.visitor.post('/api/contact', enquiry);
    await (await app.operator()).post('/api/inbox/1/replies', { text: 'Hello.', cc: 'gone@example.com' });
    await app.deliver();
    expect(await app.messages()).toMatchObject([
      {
        status: 'replied',
        thread: [{ error: expect.stringContaining('refused the copy to gone@example.com') }],
      },
    ]);
  });

  test('a merge hides no unread message and no value, and its second sender can still be erased', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const email = 'second@example.com';
    await app.visitor.post('/api/contact', enquiry);
    await app.visitor.upload(
      '/api/contact',
      { ...enquiry, email, message: 'A xylophone question.' },
      { 'a.txt': Buffer.from('a') },
    );
    await owner.mutate('inbox.change', { id: 1, status: 'won', value: 1000, isRead: true });
    await owner.mutate('inbox.change', { id: 2, value: 9000 });
    await owner.mutate('inbox.merge', { id: 1, otherId: 2 });
    const [{ isRead, history }] = await app.messages();
    expect([isRead, history.at(-1).text]).toEqual([
      false,
      expect.stringContaining('The other value was $9,000'),
    ]);
    expect(await owner.mutate('privacy.export', { email })).toContain('xylophone');
    expect(await owner.mutate('privacy.erase', { email })).toBe(1);
    expect([await app.messages(), await countStoredFiles(app)]).toMatchObject([
      [{ thread: [], files: [] }],
      0,
    ]);
  });

  test('merged leads count once, with the first one’s origin and all that both had', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    await app.visitor.post('/api/contact', {
      ...enquiry,
      attribution: { firstVisit: { path: '/about', referrer: 'https://lnkd.in/' } },
    });
    app.wait(minutes(5));
    await app.visitor.upload(
      '/api/contact',
      { ...enquiry, company: 'Sample Co', message: 'And our second question.' },
      { 'rfp.pdf': Buffer.from('a') },
    );
    await owner.mutate('inbox.change', { id: 2, status: 'proposal', value: 900 });
    await owner.mutate('inbox.addNote', { id: 2, text: 'A sample note' });
    expect((await owner.query('inbox.details', { id: 2 })).related).toMatchObject([{ id: 1 }]);

    for (let count = 0; count < 2; count++)
      expect(await owner.mutate('inbox.merge', { id: 2, otherId: 1 })).toBe(1);
    expect(await app.messages()).toMatchObject([
      {
        source: 'linkedin.com',
        company: 'Sample Co',
        status: 'proposal',
        value: 900,
        notes: [{ text: 'A sample note' }],
        thread: [{ id: 1, direction: 'in', text: 'And our second question.' }],
        files: [{ entryId: 1 }],
      },
    ]);
    expect((await owner.query('inbox.details', { id: 2 })).message.id).toBe(1);
    expect((await owner.query('inbox.list', { search: 'second' })).messages).toMatchObject([{ id: 1 }]);

    await owner.mutate('inbox.editLead', {
      id: 1,
      name: 'Another Name',
      email: 'New@example.com',
      company: 'Sample Co',
    });
    expect(await owner.mutate('privacy.lookUp', { email: enquiry.email })).toMatchObject({
      count: 1,
    });
    expect(await owner.mutate('privacy.count', { email: 'new@example.com' })).toBe(1);
  });

  test('work counts on the day that it was won, and Monday’s mail says so once', async () => {
    const app = await startNotifiedApp(database, () => ({ TIME_ZONE: 'America/New_York' }));
    let owner = await app.operator();
    for (const channel of ['Referral', 'Event'])
      await owner.mutate('inbox.addPhoneLead', { ...enquiry, channel });
    app.wait(days(14));
    owner = await app.operator();
    await owner.mutate('inbox.change', { id: 1, status: 'won', value: 12_500 });
    await owner.mutate('inbox.change', { id: 2, status: 'proposal', value: 800 });
    await app.followUp(2, '2026-03-25');
    await owner.mutate('inbox.addPhoneLead', { ...enquiry, channel: 'Email' });
    await app.visitor.post('/api/pageview', { path: '/about' });
    const { range, ...pipeline } = await owner.query('pipeline.funnel', { range: '7d' });
    expect(pipeline).toMatchObject({
      totals: { won: 0 },
      closed: { count: 1, amount: 12_500 },
      proposals: { count: 1, amount: 800 },
    });
    const listIds = async (cohort) =>
      (await owner.query('inbox.list', { cohort: { ...range, ...cohort } })).messages.map(({ id }) => id);
    expect([
      await listIds({ reached: 'closed' }),
      await listIds({ reached: 'proposal' }),
      await listIds({ channel: 'Email' }),
    ]).toEqual([[1], [2], [3]]);

    await app.services.weekly.queueDue();
    await owner.mutate('mail.setAutomatic', { sendsWeekly: true });
    const counts = [];
    for (const time of ['03-24T13:00', '03-30T11:59', '03-30T12:00', '03-31T12:00']) {
      app.setTime(`2026-${time}Z`);
      await app.services.weekly.queueDue();
      await app.deliver();
      counts.push(app.mail.received.length);
    }
    expect(counts).toEqual([0, 0, 1, 1]);
    expect(app.mail.received[0].text).toMatch(
      /2026-03-23 to 2026-03-29\s+New leads: 1\s+1 Email[^]+0 of 1[^]+proposals: 1, worth \$800\s+Work won: 1, worth \$12,500\s+Conversations with a task due: 1\s+\S+\/admin\/today[^]+1 \/about/,
    );
  });
});

test('a refused file is named, the text stays, no part is left, and it does not count against the day', async () => {
  const app = await startApp('SQLite');
  const six = Object.fromEntries([...'abcdef'].map((name) => [`${name}.txt`, Buffer.from(name)]));
  for (const [fields, files, status, cause] of [
    [enquiry, six, 413, 'f.txt is one file too many'],
    [enquiry, { 'a.zip': megabytes(13), 'b.zip': megabytes(13) }, 413, 'b.zip is too large'],
    [{ ...enquiry, name: '' }, { 'a.zip': megabytes(1) }, 400, 'Name must be'],
  ]) {
    const answer = await app.visitor.upload('/api/contact', fields, files);
    expect([answer.statusCode, answer.json().message]).toEqual([status, expect.stringContaining(cause)]);
  }
  const { refusedForm } = (await app.visitor.upload('/contact', enquiry, six)).json().state;
  expect(refusedForm).toMatchObject({ values: enquiry, errors: { files: expect.stringContaining('f.txt') } });
  const cutOff = '--x\r\nContent-Disposition: form-data; name="files"; filename="a"\r\n\r\nHalf';
  expect(
    (await app.visitor.post('/api/contact', cutOff, { 'content-type': 'multipart/form-data; boundary=x' }))
      .statusCode,
  ).toBe(400);
  expect([await countStoredFiles(app), await app.messages()]).toEqual([0, []]);

  const statuses = [];
  for (const size of [25, 25, 25, 25, 1])
    statuses.push(
      (await app.visitor.upload('/api/contact', enquiry, { 'a.zip': megabytes(size) })).statusCode,
    );
  expect([...statuses, (await app.visitor.post('/api/contact', enquiry)).statusCode]).toEqual([
    200, 200, 200, 200, 429, 200,
  ]);
}, 120_000);

test('a receipt is off at first, is a fixed text, and goes to an address once a day and never to spam', async () => {
  const app = await startNotifiedApp('SQLite');
  let number = 0;
  async function countReceiptsAfter(fields = {}) {
    await app.visitor.post('/api/contact', {
      ...enquiry,
      name: 'Xylophone',
      message: `Xylophone ${'abcde'[number++].repeat(9)}`,
      ...fields,
    });
    await app.deliver();
    const receipts = app.mail.received.filter(({ recipients }) => recipients[0] !== app.config.mail.to);
    for (const { raw, headers } of receipts)
      expect([/xylophone/i.test(raw), headers.has('auto-submitted')]).toEqual([false, true]);
    return receipts.length;
  }
  expect(await countReceiptsAfter()).toBe(0);
  await (await app.operator()).mutate('mail.setAutomatic', { sendsReceipt: true });
  expect([
    await countReceiptsAfter({ website: 'spam' }),
    await countReceiptsAfter(),
    await countReceiptsAfter({ email: 'BUYER@example.com' }),
  ]).toEqual([0, 1, 1]);
  app.wait(days(1));
  expect(await countReceiptsAfter()).toBe(2);
});
