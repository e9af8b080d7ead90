import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { system } from '../../../platform/actor';
import { startFirm } from '../../../testing/mailed-firm';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes } from '../../../testing/test-app';

allTestsNeed('dovecot');

const colleague = 'Sample Member <sample.member@example.com>';
const notice = { From: 'no-reply@example.org' };

async function startSplitting(database) {
  const firm = await startFirm(database);
  const { app, operator } = firm;
  async function splitOff(mergedId) {
    const holds = (entry) => entry.mergedId === mergedId;
    const { id, thread } = (await app.messages()).find((message) => message.thread.some(holds));
    return operator.mutate('inbox.split', { id, entryId: thread.find(holds).id });
  }
  return { ...firm, splitOff };
}

describe.each(databases)('on %s', (database) => {
  test('merges of merges can be split in any order, and no deal is lost or counted twice', async () => {
    const { app, operator, splitOff } = await startSplitting(database);
    const deals = [{}, { status: 'proposal', value: 500 }, { status: 'won', value: 9000 }];
    for (const [index, deal] of deals.entries()) {
      app.wait(1000);
      const lead = {
        name: `Sample ${index}`,
        email: `${index}@example.com`,
        message: `Deal number ${index}.`,
      };
      await app.visitor.post('/api/contact', lead);
      await operator.mutate('inbox.change', { id: index + 1, isRead: true, ...deal });
    }
    const listDeals = async () =>
      (await app.messages()).map(({ id, status, value }) => `${id} ${status} ${value}`).sort();
    const apart = await listDeals();
    for (const merges of ['23 12', '12 13', '13 12']) {
      for (const [first, second, between] of [
        [2, 3, '1 won 9000'],
        [3, 2, '1 proposal 500'],
      ]) {
        for (const [id, otherId] of merges.split(' '))
          await operator.mutate('inbox.merge', { id: Number(id), otherId: Number(otherId) });
        await splitOff(first);
        const takesThirdAlong = merges === '23 12' && first === 2;
        expect([merges, (await listDeals())[0]]).toEqual([merges, takesThirdAlong ? apart[0] : between]);
        await splitOff(second);
        expect([merges, first, await listDeals()]).toEqual([merges, first, apart]);
      }
    }
  });

  test('the first reply follows the mail through Add to a Thread, a merge and a split', async () => {
    const { app, operator, receive, send, read } = await startSplitting(database);
    const member = await app.colleague('Sample Member', 'member');
    await app.visitor.post('/api/contact', enquiry);
    app.wait(1000);
    await app.visitor.post('/api/contact', { ...enquiry, message: 'And our cloud in April.' });
    await receive(buildMail({ From: colleague, To: enquiry.email }, 'Gladly.'));
    await operator.mutate('inbox.addToThread', { id: 3, threadId: 2 });
    const { message, thread } = await read(2);
    expect(message).toMatchObject({ status: 'replied', turn: 'them', firstReplyAt: thread[0].date });
    expect(thread).toMatchObject([{ direction: 'out', personId: member.id }]);

    await send(1, { text: 'A later reply.' });
    await operator.mutate('inbox.merge', { id: 1, otherId: 2 });
    expect((await read(1)).message.firstReplyAt).toBe(message.firstReplyAt);

    await receive(buildMail({ Subject: 'A new matter' }, 'And our app?'));
    await send(1, { text: 'That too.' });
    const { id: entryId } = (await read(1)).thread.at(-2);
    const split = await read(await operator.mutate('inbox.split', { id: 1, entryId }));
    expect(split.message).toMatchObject({ status: 'replied', firstReplyAt: split.thread[0].date });
  });
});

test('a lead whose only reply is split off waits for one again', async () => {
  const { app, operator, receive, send, read } = await startSplitting('SQLite');
  await app.visitor.post('/api/contact', enquiry);
  await receive(buildMail({ Subject: 'A new matter' }, 'And our app?'));
  await send(1, { text: 'Gladly.' });
  await operator.mutate('inbox.split', { id: 1, entryId: 1 });
  expect((await read(1)).message).toMatchObject({ status: 'new', turn: 'us', firstReplyAt: null });
});

test('a reply to the lead that stays does not follow the other’s subject', async () => {
  const { app, operator, send, splitOff, read } = await startSplitting('SQLite');
  await app.visitor.post('/api/contact', enquiry);
  await app.visitor.post('/api/contact', {
    ...enquiry,
    email: 'second@example.org',
    message: 'Another deal.',
  });
  await send(2, { text: 'For the second.' });
  await operator.mutate('inbox.merge', { id: 1, otherId: 2 });
  await send(1, { text: 'For the first.' });
  await splitOff(2);
  expect((await read(1)).thread).toMatchObject([{ text: 'For the first.' }]);
});

test('the recipient of a note from Other is no participant, and answers with notes', async () => {
  const { app, operator, receive } = await startSplitting('SQLite');
  await app.visitor.post('/api/contact', enquiry);
  const counsel = 'counsel@law.example.com';
  await receive(buildMail({ From: 'operator@example.com', To: counsel, 'Message-ID': '<1@a>' }, 'May we?'));
  await operator.mutate('inbox.addToThread', { id: 2, threadId: 1 });
  expect(await receive(buildMail({ From: counsel, 'In-Reply-To': '<1@a>' }, 'You may.'))).toMatchObject([
    { participants: [{ email: enquiry.email }], notes: [{}, { text: 'You may.' }], thread: [] },
  ]);
});

test('a mail that is split off a report is guarded in Other, and has its 30 days anew', async () => {
  const { app, operator, receive, splitOff, listOther } = await startSplitting('SQLite');
  await app.visitor.post('/api/reports', report);
  await receive(buildMail(notice, 'A scan result.'));
  await operator.mutate('inbox.addToThread', { id: 2, threadId: 1 });
  await app.sql(`update merged_lead set record = json_set(record, '$.lead.expiresAt', '2020-01-01')`);
  await splitOff(2);
  await app.runUntil(app.now().getTime() + minutes(24 * 60));
  await app.services.privacy.prune();
  expect(await listOther()).toMatchObject([{ id: 2, isAboutReport: true }]);
});

test('a report that was Not a Lead keeps its title, and shows nothing on another’s private page', async () => {
  const { app, operator, send, read } = await startSplitting('SQLite');
  await app.visitor.post('/api/reports', report);
  const another = {
    ...report,
    description: 'The search page repeats any markup.',
    contactEmail: 'second@example.org',
  };
  const { caseUrl } = (await app.visitor.post('/api/reports', another)).json();
  await send(1, { text: 'For the first reporter.' });
  await app.services.cases.revoke(1, system);
  for (const kind of ['other', 'report']) await operator.mutate('inbox.reclassify', { id: 1, kind });
  expect((await read(1)).message.title).toBe(report.title);

  await operator.mutate('inbox.reclassify', { id: 1, kind: 'other' });
  await operator.mutate('inbox.addToThread', { id: 1, threadId: 2 });
  expect((await app.stateOf(new URL(caseUrl).pathname)).case.messages).toHaveLength(1);
});
