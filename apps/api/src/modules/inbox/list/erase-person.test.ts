import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { buildBounce, startFirm } from '../../../testing/mailed-firm';
import { enquiry } from '../../../testing/samples';
import { databases } from '../../../testing/test-app';

allTestsNeed('dovecot');

const owner = 'operator@example.com';
const oboe = 'Sample Oboe <oboe@example.org>';

async function startThread(database) {
  const firm = await startFirm(database);
  const { messageId } = await firm.reply();
  return {
    ...firm,
    answer: (headers, ...content) => buildMail({ 'In-Reply-To': messageId, ...headers }, ...content),
    erase: () => firm.operator.mutate('privacy.erase', { email: 'oboe@example.org' }),
  };
}

async function startFirmWithOboe(database) {
  const firm = await startFirm(database);
  const headers = { From: oboe, 'Reply-To': 'desk@example.org' };
  await firm.receive(
    buildMail({ ...headers, 'Message-ID': '<1@a>' }, 'Please quote.'),
    buildMail(headers, 'One more thing.'),
  );
  return { ...firm, erase: () => firm.operator.mutate('privacy.erase', { email: 'oboe@example.org' }) };
}

describe.each(databases)('on %s', (database) => {
  test('an erasure reaches mailed notes, and mail in Other that was sent to the person alone', async () => {
    const { receive, answer, erase, dump, listOther } = await startThread(database);
    await receive(
      answer({ From: owner, To: oboe }, 'May we test the xylophone?'),
      answer({ From: oboe }, 'You may.'),
      answer({ From: owner }, 'Sample Oboe agrees, so go ahead.'),
      buildMail({ From: owner, To: oboe }, 'Your trombone is here.'),
    );
    await erase();
    expect(await dump()).not.toMatch(/oboe|xylophone|trombone/);
    expect((await receive())[0].notes).toMatchObject([{ text: '[erased] agrees, so go ahead.' }]);
    expect(await listOther()).toEqual([]);
  });

  test('a lead who always asks for answers at a second address is erased by the first', async () => {
    const { receive, erase, dump } = await startFirmWithOboe(database);
    expect(await erase()).toBe(1);
    expect([await receive(), await dump()]).toEqual([[], expect.not.stringMatching(/oboe|desk@/)]);
  });

  test('an address for answers that others use stays, without the erased name', async () => {
    const { receive, erase, dump } = await startFirmWithOboe(database);
    const headers = { From: 'Sample Harp <harp@example.org>', 'Reply-To': 'desk@example.org' };
    await receive(buildMail({ ...headers, 'In-Reply-To': '<1@a>' }, 'I am in it too.'));
    await erase();
    expect(await dump()).not.toContain('oboe');
    expect(await receive()).toMatchObject([
      { email: 'desk@example.org', thread: [{ text: 'I am in it too.' }] },
    ]);
  });

  test('a lead that is merged during its erasure is erased, with its queued notice', async () => {
    const { app, operator, receive, erase, dump } = await startThread(database);
    await receive(buildMail({ From: oboe }, 'A deal of my own.'));
    const { privacy } = app.services;
    const find = privacy.find.bind(privacy);
    const findAndMerge = async (email) => {
      const found = await find(email);
      await operator.mutate('inbox.merge', { id: 1, otherId: 2 });
      return found;
    };
    jest.spyOn(privacy, 'find').mockImplementationOnce(find).mockImplementationOnce(findAndMerge);
    await erase();
    expect(await dump()).not.toMatch(/oboe|of my own/);
  });

  test('mail from before an erasure does not bring the person back when it is read late', async () => {
    const { app, receiveWith, receive, answer, erase, dump } = await startThread(database);
    const date = app.now();
    app.wait(10 * 60_000);
    await erase();
    const [{ thread }] = await receiveWith(
      { date },
      answer({ From: oboe, 'Message-ID': undefined }, 'The xylophone.'),
      answer({ From: owner, To: oboe }, 'The trombone.'),
      answer({ Cc: oboe }, 'With a copy.'),
    );
    expect(thread.map(({ text }) => text)).toContain('With a copy.');
    expect(await dump()).not.toMatch(/oboe|xylophone|trombone/);
    expect(await receive(buildMail({ From: oboe }, 'I am back.'))).toHaveLength(2);
  });
});

test('an erasure leaves another person’s words that happen to be the same', async () => {
  const { receive, answer, erase } = await startThread('SQLite');
  const text = 'Thanks, that works for me.';
  await receive(answer({ From: oboe }, text), answer({}, `${text} See you.`));
  await erase();
  expect((await receive())[0].thread.at(-1).text).toBe(`${text} See you.`);
});

test('a lead’s export has nothing that an outsider wrote to the firm about it', async () => {
  const { operator, receive, answer } = await startThread('SQLite');
  await receive(
    answer({ From: owner, To: oboe }, 'Are we liable?'),
    answer({ From: oboe }, `${enquiry.name} has a xylophone.`, { 'trombone.txt': Buffer.from('a') }),
  );
  const exportLead = () => operator.mutate('privacy.export', { email: enquiry.email });
  expect(await exportLead()).not.toMatch(/oboe|xylophone|trombone/i);
  await receive(answer({ From: 'clerk@example.com' }, 'I am in it too.'));
  expect(await exportLead()).not.toMatch(/oboe|xylophone|trombone/i);
});

test('correcting a copy to a successor does not make one person of two', async () => {
  const { app, operator, receive, send } = await startThread('SQLite');
  await receive(buildMail({ From: oboe }, 'A deal of my own.'));
  const sent = await send(1, { text: 'With a copy.', cc: 'oboe@example.org' });
  const [{ thread }] = await receive(buildBounce(sent, { 'oboe@example.org': 'failed' }));
  const { id: entryId, recipients } = thread.at(-1);
  const email = 'harp@example.org';
  await operator.mutate('thread.correct', { id: 1, entryId, recipientId: recipients[1].id, email });
  await operator.mutate('privacy.erase', { email });
  expect(await app.messages()).toHaveLength(2);
});

test('an address that a merged lead was given is erased, and its first author’s words stay', async () => {
  const { operator, receive, erase, dump } = await startThread('SQLite');
  await receive(buildMail({ From: 'Sample Harp <harp@example.org>' }, 'A deal of my own.'));
  const details = {
    name: 'Sample Oboe',
    email: 'oboe@example.org',
    phone: '555-0199',
    company: null,
    service: null,
  };
  await operator.mutate('inbox.editLead', { id: 2, ...details });
  await operator.mutate('inbox.merge', { id: 1, otherId: 2 });
  await erase();
  expect(await dump()).not.toMatch(/oboe|555-0199/);
  expect((await receive())[0].thread.at(-1)).toMatchObject({
    name: 'Sample Harp',
    text: 'A deal of my own.',
  });
});
