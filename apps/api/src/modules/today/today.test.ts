import { dayMs } from '@postern/contracts/days';
import { buildMail } from '@postern/tooling/testing/dovecot';
import { system } from '../../platform/actor';
import { startFirm } from '../../testing/mailed-firm';
import { enquiry } from '../../testing/samples';
import { storeMessages } from '../../testing/store-messages';
import { databases, minutes, startApp } from '../../testing/test-app';

const answerTo = ({ messageId }, text) => buildMail({ From: enquiry.email, 'In-Reply-To': messageId }, text);
const listWork = async (person) =>
  (await person.query('today.list', { isMine: true })).rows.filter(({ group }) => group !== 'problem');

describe.each(databases)('on %s', (database) => {
  test('an answer after Won leads Open with its own words, and the deal stays won', async () => {
    const { app, operator, receive, reply } = await startFirm(database);
    const sent = await reply();
    await operator.mutate('inbox.change', { id: 1, status: 'won' });
    await app.visitor.post('/api/contact', {
      ...enquiry,
      email: 'later@example.org',
      message: 'A later inquiry',
    });
    await receive(answerTo(sent, 'Staging is down. Please stop the test.'));
    const listOpen = async () => (await operator.query('inbox.list', { folder: 'open' })).messages;
    expect(await listOpen()).toMatchObject([
      {
        id: 1,
        status: 'won',
        turn: 'us',
        latest: { direction: 'in', text: expect.stringMatching(/^Staging/) },
      },
      { id: 2 },
    ]);
    expect((await listWork(operator)).map(({ message }) => message.id)).toEqual([2, 1]);

    await operator.mutate('inbox.bulk', { action: 'close', ids: [1] });
    expect(await listOpen()).toMatchObject([{ id: 2 }]);
    expect((await app.messages())[1]).toMatchObject({ status: 'won', turn: null });
  });

  test('a lost deal that is reopened for its buyer’s mail still waits on us', async () => {
    const { operator, receive, reply } = await startFirm(database);
    const sent = await reply();
    await operator.mutate('inbox.change', { id: 1, status: 'lost' });
    await receive(answerTo(sent, 'We have a budget after all.'));
    await operator.mutate('inbox.change', { id: 1, status: 'qualified' });
    expect(await listWork(operator)).toMatchObject([{ group: 'turn' }]);
  });

  test('a mail that is fetched only after a later reply waits on us until the next', async () => {
    const { app, imap, operator, receive, reply, send } = await startFirm(database);
    imap.deliver(answerTo(await reply(), 'Please stop the test.'), { date: app.wait(1000) });
    app.wait(minutes(10));
    await send(1, { text: 'We start tomorrow.' });
    await receive();
    expect(await listWork(operator)).toMatchObject([{ group: 'turn' }]);
    await send(1, { text: 'We have stopped.' });
    expect(await listWork(operator)).toEqual([]);
  });

  test('a merge costs nobody their place, and makes no proposal silent that has just had a mail', async () => {
    const app = await startApp(database);
    const { merges, today, triage } = app.services;
    const list = async () =>
      (await today.list({ isMine: true, limit: 20 }, system)).rows.filter(({ since }) => since);
    async function arrive(id, status) {
      const date = app.wait(8 * dayMs).toISOString();
      await app.visitor.post('/api/contact', { ...enquiry, message: `${enquiry.message} ${id}` });
      await triage.change({ id, status }, system);
      return date;
    }
    await arrive(1, 'proposal');
    await arrive(2, 'replied');
    await merges.merge([1, 2], system);
    expect(await list()).toEqual([]);

    const since = await arrive(3, 'new');
    await arrive(4, 'new');
    await merges.merge([3, 4], system);
    await merges.merge([1, 3], system);
    expect(await list()).toMatchObject([{ group: 'turn', since }]);
  });

  test('Done, putting off and a move are refused once a mail has come that the row did not show', async () => {
    const { app, operator, receive, reply } = await startFirm(database);
    const seenActiveAt = app.now().toISOString();
    const sent = await reply();
    await operator.mutate('inbox.change', { id: 1, status: 'qualified', seenActiveAt });
    await receive(answerTo(sent, 'Thank you.'));
    const [{ message }] = await listWork(operator);
    await receive(answerTo(sent, 'One more question.'));
    for (const fields of [{ isDone: true }, { putOffUntil: '2999-01-01' }, { status: 'won' }])
      await expect(
        operator.mutate('inbox.change', { id: 1, ...fields, seenActiveAt: message.activeAt }),
      ).rejects.toThrow('A new mail has come');
    await operator.mutate('inbox.change', { id: 1, isDone: true });
    expect(await listWork(operator)).toEqual([]);
    await operator.mutate('inbox.change', { id: 1, isDone: false });
    expect(await listWork(operator)).toMatchObject([{ group: 'turn' }]);
  });

  test('only owners are told of Other and of the installation, and each puts a notice off for themselves', async () => {
    const { app, imap, operator, receive } = await startFirm(database);
    const member = await app.colleague('Sample Member', 'member');
    const partner = await app.colleague('Sample Partner', 'owner');
    await receive(buildMail({ From: 'news@example.org', 'X-Campaign-Id': '1' }, 'A newsletter'));
    expect(await listWork(operator)).toMatchObject([{ group: 'other', title: '1 new in Other', belowId: 2 }]);
    await operator.mutate('inbox.change', { id: 1, isRead: true });
    expect([(await listWork(operator)).length, (await listWork(partner)).length]).toEqual([0, 1]);

    await imap.stop();
    app.services.mailbox.close();
    await receive();
    const listTitles = async (person) =>
      (await person.query('today.list', { isMine: false })).rows.map(({ title }) => title);
    expect(await listTitles(member)).toEqual(['Mail is not being fetched']);
    const name = 'There is no recent backup';
    await operator.mutate('today.putOffNotice', { name, until: '2999-01-01' });
    expect(await listTitles(operator)).not.toContain(name);
    expect(await listTitles(partner)).toContain(name);
  });

  test('what was put off, a task and a renewal each come at midnight in the site’s zone', async () => {
    const app = await startApp(database, { TIME_ZONE: 'Pacific/Kiritimati' });
    const { clients, today, triage } = app.services;
    await app.visitor.post('/api/contact', enquiry);
    await triage.change({ id: 1, putOffUntil: '2026-03-13' }, system);
    await app.followUp(1, '2026-03-13');
    await clients.edit({ id: await clients.add({ name: 'Sample Client' }), renewOn: '2026-05-12' });
    app.setTime('2026-03-12T09:59:59Z');
    const count = async () => (await today.list({ isMine: true, limit: 20 }, system)).counts;
    expect(await count()).toMatchObject({ turn: 0, task: 0, renewal: 0 });
    app.wait(1000);
    expect(await count()).toMatchObject({ turn: 1, task: 1, renewal: 1 });
  });

  test('a reply that the mail server refuses makes one row, which names the lead’s client', async () => {
    const { app, operator, receive } = await startFirm(database);
    await receive(buildMail({ From: 'buyer@alder.example.com' }, 'Please quote for our API.'));
    const { client } = await operator.query('clients.ofDeal', { id: 1 });
    await operator.mutate('clients.edit', { id: client.id, name: 'Alder Sample' });
    await app.deliver();
    app.mail.refused.set('buyer@alder.example.com', 550);
    await operator.post('/api/inbox/1/replies', { text: 'Gladly.' });
    await app.deliver();
    expect(await operator.query('outbox.status')).toMatchObject({ troubled: 1 });
    expect(await listWork(operator)).toMatchObject([
      { group: 'failed', message: { company: 'Alder Sample' } },
    ]);
  });

  test('a flood in one group hides no other, and is counted', async () => {
    const app = await startApp(database);
    await storeMessages(app, 30);
    await app.followUp(30, '2020-01-01');
    app.wait(dayMs);
    const { rows, counts } = await app.services.today.list({ isMine: true, limit: 20 }, system);
    expect(rows.map(({ group }) => group).indexOf('task')).toBe(20);
    expect(counts).toMatchObject({ turn: 30, task: 1 });
  });
});
