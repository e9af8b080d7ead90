import { makeKeyPair } from '@postern/contracts/age';
import { startNotifiedApp } from '../../../testing/notified-app';
import { report } from '../../../testing/samples';
import { databases, minutes, startApp } from '../../../testing/test-app';

const submit = async (app, fields = {}, files = {}) =>
  new URL(
    (
      await app.visitor.upload('/api/reports', { ...report, ...fields }, files, { 'idempotency-key': 'a' })
    ).json().caseUrl,
  ).pathname;

describe.each(databases)('on %s', (database) => {
  test('a sender follows their report by its link, and sees no note and no other case', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    const path = await submit(app, {}, { 'poc.txt': Buffer.from('first') });
    const otherPath = await submit(app, { title: 'Another sample' }, { 'other.txt': Buffer.from('other') });
    await owner.mutate('inbox.addNote', { id: 1, text: 'Xylophone note' });
    await owner.mutate('inbox.change', { id: 1, status: 'triaged' });
    await owner.upload(
      '/api/inbox/1/replies',
      { text: 'Marimba answer' },
      { 'fix.diff': Buffer.from('fix') },
    );
    for (let count = 0; count < 2; count++) {
      const { headers } = await app.visitor.upload(
        path,
        { text: 'One more detail', key: 'b' },
        {},
        { origin: 'null' },
      );
      expect(headers.location).toBe(`${path}#latest`);
    }

    const page = await app.visitor.get(path);
    expect(page.headers).toMatchObject({
      'cache-control': 'no-store',
      'referrer-policy': 'no-referrer',
      'x-robots-tag': 'noindex',
    });
    expect(page.json().state.case).toMatchObject({
      status: 'triaged',
      messages: [
        { isFromFirm: false, text: report.description, files: [{ name: 'poc.txt' }] },
        { isFromFirm: true, text: 'Marimba answer', files: [{ name: 'fix.diff' }] },
        { isFromFirm: false, text: 'One more detail' },
      ],
    });
    expect(page.body).not.toContain('Xylophone');
    expect((await app.visitor.get(`${path}/files/3`)).body).toBe('fix');
    expect((await app.visitor.get(`${otherPath}/files/3`)).statusCode).toBe(404);

    await app.deliver();
    const mails = app.mail.received.filter(({ recipients }) => recipients.includes(report.contactEmail));
    expect(mails).toMatchObject([{ text: expect.stringContaining('report #1 is waiting'), attachments: [] }]);
    expect(JSON.stringify(app.mail.received.map(({ text }) => text))).not.toMatch(/Marimba|more detail/);
    expect((await app.visitor.post('/api/pageview', { path })).json().counted).toBe(false);
    const stored = JSON.stringify([
      app.logged,
      await app.sql('select * from case_link'),
      await app.sql('select * from message'),
    ]);
    expect(stored).not.toContain(path.slice(-58));
    expect(app.logged.join()).not.toContain('/case');
  });

  test('a repeat gets a link that works, and revoking ends every link', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    const paths = [await submit(app), await submit(app)];
    for (const path of paths) expect((await app.stateOf(path)).case.id).toBe(1);
    for (let count = 0; count < 2; count++) await owner.mutate('sealing.revokeLink', { id: 1 });
    expect((await app.messages())[0].history).toMatchObject([{ text: 'Private link revoked' }]);
    for (const path of paths) expect((await app.visitor.get(path)).statusCode).toBe(404);
    const refused = await app.visitor.upload(paths[0], { text: 'Too late' });
    expect([refused.statusCode, refused.json().state.refusedForm.values.text]).toEqual([404, 'Too late']);
    expect((await app.stateOf(await submit(app))).case.id).toBe(2);

    for (const way of [{ via: 'link' }, {}]) {
      const answer = { text: 'By mail, though written for the link', ...way };
      const late = await owner.upload('/api/inbox/1/replies', answer, { 'fix.diff': Buffer.from('fix') });
      expect([late.statusCode, late.json().message]).toEqual([409, expect.stringContaining('revoked')]);
    }
    const byMail = { text: 'By mail', via: 'mail' };
    expect((await owner.post('/api/inbox/2/replies', byMail)).json().message).toContain('has a private link');
    expect(await app.sql('select id from thread_entry union all select id from attachment')).toEqual([]);
    await owner.post('/api/inbox/1/replies', byMail);
    await app.deliver();
    expect(app.mail.received.filter(({ text }) => text.startsWith('By mail'))).toHaveLength(1);
  });
});

test('wrong guesses are limited for each client, and right ones are not', async () => {
  const app = await startApp('SQLite');
  const path = await submit(app);
  const statusOf = async (url, browser = app.visitor) => (await browser.get(url)).statusCode;
  for (let count = 0; count < 25; count++) expect(await statusOf(path)).toBe(200);
  const unknown = `/case/${(await makeKeyPair()).identity.slice(16)}`;
  for (const url of Array(5)
    .fill([unknown, path.slice(0, -1), `${path}/a/b`, '/case/%00'])
    .flat())
    expect(await statusOf(url)).toBe(404);
  expect([await statusOf(unknown), await statusOf(path)]).toEqual([429, 429]);
  const confirmation = await app.visitor.read((await app.visitor.upload('/report', report)).headers.location);
  expect(confirmation.state.receipt.caseUrl).toContain('/case/');
  expect(await statusOf(path, app.browser({ address: '192.0.2.9' }))).toBe(200);
  app.wait(minutes(11));
  expect(await statusOf(path)).toBe(200);
});

test('a plain form leads to its link, which the same text from another client does not give', async () => {
  const app = await startApp('SQLite');
  const post = async (browser) =>
    (await app.stateOf((await browser.upload('/report', report)).headers.location)).receipt;
  const receipts = [
    await post(app.visitor),
    await post(app.visitor),
    await post(app.browser({ address: '192.0.2.9' })),
  ];
  expect(receipts.map(({ id }) => id)).toEqual([1, 1, 2]);
  const forged = await app.visitor.post('/api/reports', report, { 'idempotency-key': 'form 2026-03-10' });
  expect(forged.json().id).toBe(3);
  const path = new URL(receipts[1].caseUrl).pathname;
  const refused = (
    await app.visitor.upload(path, { text: 'Kept' }, { 'large.zip': Buffer.alloc(26 * 2 ** 20) })
  ).json().state;
  expect(refused).toMatchObject({
    case: { id: 1 },
    refusedForm: { values: { text: 'Kept' }, errors: { files: expect.stringContaining('large.zip') } },
  });
});

test('security.txt names the policy, and the key once the owner has published one', async () => {
  const app = await startApp('SQLite');
  const read = async () => (await app.visitor.get('/.well-known/security.txt')).body;
  expect(await read()).toContain('Policy: http://localhost:3000/security\nExpires');
  await app.publishSection('security', { keyUrl: '/files/key.asc' });
  expect(await read()).toContain('Encryption: http://localhost:3000/files/key.asc\n');
});
