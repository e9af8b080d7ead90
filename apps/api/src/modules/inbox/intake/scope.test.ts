import { text } from 'node:stream/consumers';
import { buildMail } from '@postern/tooling/testing/dovecot';
import { needs } from '@postern/tooling/testing/needs';
import fc from 'fast-check';
import { startFirm } from '../../../testing/mailed-firm';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes, startApp } from '../../../testing/test-app';

const service = 'api-penetration-testing';
const path = `/services/${service}/scope`;
const key = { 'idempotency-key': 'a' };
const buyer = { name: 'Sample Buyer', email: 'buyer@example.com' };
const range = '9–11 days, $18,000–$22,000';

const questions = [
  {
    text: 'How many endpoints?',
    topic: 'Endpoints',
    kind: 'number',
    daysEach: '0.1',
    usualFrom: '10',
    usualTo: '100',
  },
  {
    text: 'How many roles?',
    topic: 'Roles',
    kind: 'choice',
    options: [{ label: 'One' }, { label: 'A few', days: '1.5' }],
  },
  { text: 'By when?', topic: 'Date', kind: 'text' },
];

/** Publishes the questions, and gives the fields of a buyer's form. */
async function offerScope(app, given = ['40', 'A few']) {
  await app.publishSection(`services/${service}`, { scoping: { isOn: true, baseDays: '3', questions } });
  await app.publishSection('scope-page', { dayRate: '2000' });
  return readForm(app, given);
}

async function readForm(app, given) {
  const { version, questions: asked } = (await app.stateOf(path)).copy.questionnaire;
  return {
    ...buyer,
    service,
    version,
    ...Object.fromEntries(given.map((answer, index) => [asked[index].key, answer])),
  };
}

describe.each(databases)('on %s', (database) => {
  test('a scope is an inquiry with its answers and the server’s range, in the notice and the exports', async () => {
    const app = await startNotifiedApp(database);
    const form = { ...(await offerScope(app)), message: 'We launch in May.', heardOf: 'Our auditor' };
    const claimed = { estimate: '$1', isScoped: false, body: 'Free' };
    expect(
      (await app.visitor.upload('/api/scope', { ...form, ...claimed }, { 'rfp.txt': 'RFP' })).statusCode,
    ).toBe(200);
    const message = `We launch in May.\n\nScope: API Penetration Testing\n\nHow many endpoints?\n→ 40\n\nHow many roles?\n→ A few\n\nBy when?\n→ Not sure\n\nEstimate shown: ${range}`;
    expect(await app.messages()).toMatchObject([
      {
        ...buyer,
        service,
        message,
        estimate: range,
        isScoped: true,
        heardOf: 'Our auditor',
        files: [{ name: 'rfp.txt' }],
      },
    ]);
    expect(await text(app.services.inbox.streamFile('csv'))).toContain(`"Our auditor",true,"${range}"`);
    await app.deliver();
    expect(app.mail.received[0].text).toContain(
      `Estimate: ${range}\nHeard of you: Our auditor\n\n${message}`,
    );
  });

  test('after a change of rate, a repeat is still one inquiry, and a form from before is refused', async () => {
    const app = await startApp(database);
    const form = await offerScope(app);
    await app.visitor.post('/api/scope', form, key);
    await app.publishSection('scope-page', { dayRate: '3000' });
    expect((await app.visitor.post('/api/scope', form, key)).statusCode).toBe(200);
    const outdated = await app.visitor.post('/api/scope', form);
    expect([outdated.statusCode, outdated.json().message]).toEqual([
      409,
      expect.stringContaining('have changed'),
    ]);
    expect(await app.messages()).toMatchObject([{ estimate: range }]);
  });

  test('a link’s answers join its thread once, also after a merge, and Pipeline counts the deal', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const form = {
      ...(await offerScope(app)),
      name: 'Sample Engineer',
      email: 'engineer@example.com',
      phone: '555',
    };
    for (const message of ['The first inquiry', 'The second inquiry', 'The third inquiry'])
      await app.visitor.post('/api/contact', { ...enquiry, message, heardOf: 'A search' });
    const [{ url }] = await owner.mutate('thread.createScopeLinks', { id: 2 });
    const { pathname, search, searchParams } = new URL(url);
    expect((await app.visitor.get(pathname + search)).body).toBe((await app.visitor.get(path)).body);
    await owner.mutate('inbox.merge', { id: 1, otherId: 2 });

    const sent = { ...form, thread: searchParams.get('for') };
    const answers = [
      await app.visitor.post('/api/scope', sent, key),
      await app.visitor.post('/api/scope', sent, key),
    ];
    const { message, thread, participants, replyDraft } = await owner.query('inbox.details', { id: 1 });
    expect([participants.length, replyDraft.to, replyDraft.cc]).toEqual([1, [enquiry.email], []]);
    expect(message).toMatchObject({
      email: enquiry.email,
      estimate: range,
      isScoped: true,
      turn: 'us',
      isRead: false,
    });
    expect(thread.map((entry) => entry.text)).toEqual([
      'The second inquiry',
      expect.stringMatching(/^Phone: 555\n\nScope: /),
    ]);

    app.wait(minutes(11));
    answers.push(await app.visitor.post('/api/scope', { ...form, thread: 'scope-0123456789abcdef' }));
    expect(new Set(answers.map(({ body }) => body)).size).toBe(1);
    await owner.mutate('inbox.change', { id: 1, status: 'won', value: 20_000 });
    const sales = await owner.query('pipeline.sales', {});
    const won = { count: 1, amount: 20_000 };
    expect(sales).toMatchObject({
      scoped: { enquiries: 2, won },
      heardOf: [{ answer: 'A search', enquiries: 2, won }],
    });
    const listed = await owner.query('inbox.list', { cohort: { ...sales.range, isScoped: true } });
    expect(listed.messages.map(({ id }) => id).sort()).toEqual([1, 4]);
  });
});

test('no later change of rates or days changes a stored estimate', async () => {
  const app = await startApp('SQLite');
  await offerScope(app);
  const stored = [];
  const figures = fc.record({ rate: fc.integer({ min: 1, max: 5000 }), base: fc.nat(9), count: fc.nat(500) });
  for (const { rate, base, count } of fc.sample(figures, { seed: 3, numRuns: 8 })) {
    await app.publishSection('scope-page', { dayRate: String(rate) });
    await app.publishSection(`services/${service}`, { scoping: { baseDays: String(base) } });
    app.wait(minutes(11));
    await app.visitor.post('/api/scope', await readForm(app, [String(count), 'One']));
    const now = (await app.messages())
      .toSorted((a, b) => a.id - b.id)
      .map(({ message, estimate }) => ({ message, estimate }));
    expect(now.slice(0, -1)).toEqual(stored);
    const low = Math.max(1, base + Math.ceil(count / 10));
    expect(now.at(-1).estimate).toContain(`$${(low * rate).toLocaleString('en-US')}`);
    stored.push(now.at(-1));
  }
});

test('many buyers with the same answers are no spam, while a repeated note and the honeypot are', async () => {
  const app = await startApp('SQLite');
  const form = await offerScope(app, ['', '', 'March']);
  const message = 'Buy our excellent product today, and tell all your friends about it.';
  const forms = [...Array(25).fill(form), ...Array(4).fill({ ...form, message }), { ...form, website: 'x' }];
  for (const [index, fields] of forms.entries())
    await app
      .browser({ address: `198.51.${index}.1` })
      .post('/api/scope', { ...fields, email: `buyer${index}@example.com` });
  const spam = (await app.messages()).filter(({ spamReason }) => spamReason);
  expect(spam.map(({ id }) => id).sort()).toEqual([29, 30]);
});

test('a link’s answers leave the estimate of another service, and that of a closed deal', async () => {
  const app = await startApp('SQLite');
  const owner = await app.operator();
  const form = await offerScope(app);
  await app.visitor.post('/api/contact', { ...enquiry, service: 'cloud-penetration-testing' });
  await app.visitor.post('/api/contact', { ...enquiry, message: 'Another inquiry', service });
  await owner.mutate('inbox.change', { id: 2, status: 'won' });
  for (const id of [1, 2]) {
    const [{ url }] = await owner.mutate('thread.createScopeLinks', { id });
    await app.visitor.post('/api/scope', { ...form, thread: new URL(url).searchParams.get('for') });
    const { message, thread } = await owner.query('inbox.details', { id });
    expect([message.estimate, message.isScoped, thread.length]).toEqual([null, false, 1]);
  }
});

needs('dovecot').test('a link’s key joins no mail to the thread, and a mail’s key no scope', async () => {
  const { app, operator, reply, receive } = await startFirm('SQLite');
  const form = await offerScope(app);
  const [mailKey] = /ref-\w+/.exec((await reply()).messageId);
  const [{ url }] = await operator.mutate('thread.createScopeLinks', { id: 1 });
  await app.visitor.post('/api/scope', { ...form, thread: mailKey });
  const [lead, ...others] = await receive(buildMail({ From: 'stranger@example.com' }, `I was sent ${url}`));
  expect(lead.thread.map(({ direction }) => direction)).toEqual(['out']);
  expect(others.map(({ email }) => email)).toEqual([buyer.email, 'stranger@example.com']);
});

test('a scope counts against the limit of the other forms, and a flaw report has no link', async () => {
  const app = await startApp('SQLite');
  const form = await offerScope(app);
  await app.visitor.post('/api/reports', report);
  await expect((await app.operator()).mutate('thread.createScopeLinks', { id: 1 })).rejects.toThrow(
    'Only an inquiry',
  );
  const statuses = [];
  for (let count = 0; count < 20; count++)
    statuses.push((await app.visitor.post('/api/scope', form)).statusCode);
  expect([statuses[0], statuses.at(-1)]).toEqual([200, 429]);
  expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(429);
});

test('without JavaScript, a wrong answer, an estimate and a page that was switched off each keep the form', async () => {
  const app = await startApp('SQLite');
  const form = await offerScope(app, ['forty']);
  const post = async (fields) => {
    const response = await app.visitor.upload(path, fields);
    const { page, refusedForm } = response.json().state;
    return [response.statusCode, page, refusedForm.values.email, Object.values(refusedForm.errors)];
  };
  const wrong = ['Endpoints must be one whole number, up to 1,000,000'];
  expect(await post(form)).toEqual([400, 'scope', buyer.email, wrong]);
  expect(await post({ ...(await readForm(app, ['40'])), name: '', showsEstimate: 'on' })).toEqual([
    200,
    'scope',
    buyer.email,
    [],
  ]);
  await app.publishSection(`services/${service}`, { scoping: { isOn: false } });
  expect(await post(form)).toEqual([400, 'contact', buyer.email, []]);
  expect(await app.messages()).toEqual([]);
  expect((await app.visitor.get(path)).headers.location).toBe(`/contact?service=${service}`);
});
