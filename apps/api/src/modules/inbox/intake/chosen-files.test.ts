import { makeKeyPair } from '@postern/contracts/age';
import { startNotifiedApp } from '../../../testing/notified-app';
import { enquiry, report } from '../../../testing/samples';
import { databases, startApp } from '../../../testing/test-app';

const key = { 'idempotency-key': 'a' };
const proof = { 'proof.txt': Buffer.from('proof') };
const more = { 'more.txt': Buffer.from('more') };
const listNames = ({ files }) => files.map(({ name }) => name);

describe.each(databases)('on %s', (database) => {
  test('a repeated inquiry is one message with every file, whichever try brought it', async () => {
    const app = await startApp(database);
    const send = async (files) => {
      expect((await app.visitor.upload('/api/contact', enquiry, files, key)).statusCode).toBe(200);
      return (await app.messages()).map((message) => [listNames(message), message.thread.length]);
    };
    for (const files of [proof, {}, proof]) expect(await send(files)).toEqual([[['proof.txt'], 0]]);
    await Promise.all([send({ ...proof, ...more }), send(more)]);
    expect(await send(more)).toEqual([[['proof.txt', 'more.txt'], 1]]);
    expect(await send({ 'more.txt': Buffer.from('edited') })).toEqual([
      [['proof.txt', 'more.txt', 'more.txt'], 2],
    ]);
  });

  test.each([false, true])('a repeated report’s link opens every file (sealed: %s)', async (isSealed) => {
    const app = await startApp(database);
    const recipients = isSealed ? [(await makeKeyPair()).recipient] : [];
    await (await app.operator()).mutate('sealing.setRecipients', { recipients });
    async function sendAndRead(files) {
      const { caseUrl } = (await app.visitor.upload('/api/reports', report, files, key)).json();
      const { messages } = (await app.stateOf(new URL(caseUrl).pathname)).case;
      const paths = messages.flatMap((message) => message.files.map(({ path }) => path));
      return Promise.all(paths.map(async (path) => (await app.visitor.get(path)).body));
    }
    for (const files of [proof, {}, proof]) expect(await sendAndRead(files)).toEqual(['proof']);
    for (const files of [{ ...proof, ...more }, more])
      expect(await sendAndRead(files)).toEqual(['proof', 'more']);
    expect(await app.messages()).toHaveLength(1);
    expect(await app.sql('select id from stored_file')).toHaveLength(2);
  });

  test('a repeated reply is mailed again only if it brings a file that the first lacked', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    await app.visitor.post('/api/contact', enquiry);
    const counts = [];
    for (const files of [proof, {}, proof, more]) {
      await owner.upload('/api/inbox/1/replies', { text: 'A sample reply' }, files, key);
      counts.push((await app.messages())[0].thread.length);
    }
    expect(counts).toEqual([1, 1, 1, 2]);
  });
});

test('on the private page, the same text after a reload is a repeat until the firm has answered', async () => {
  const app = await startApp('SQLite');
  const path = new URL((await app.visitor.post('/api/reports', report)).json().caseUrl).pathname;
  async function loadAndSend(files) {
    const { formKey } = (await app.stateOf(path)).case;
    await app.visitor.upload(path, { text: 'Yes', key: formKey }, files);
    return (await app.stateOf(path)).case.messages.slice(1).map(listNames);
  }
  for (const files of [proof, {}, proof]) expect(await loadAndSend(files)).toEqual([['proof.txt']]);
  await (await app.operator()).post('/api/inbox/1/replies', { text: 'Another question' });
  expect(await loadAndSend({})).toEqual([['proof.txt'], [], []]);
});

test('without JavaScript, a refused form names its files, and waits for them or for leave to drop them', async () => {
  const app = await startApp('SQLite');
  const casePath = new URL((await app.visitor.post('/api/reports', report)).json().caseUrl).pathname;
  for (const [path, fields, required] of [
    ['/contact', enquiry, 'name'],
    ['/report', { ...report, title: 'Another sample', isUrgent: 'on' }, 'title'],
    [casePath, { text: 'A sample detail' }, 'text'],
  ]) {
    const refuse = async (values, files) =>
      (await app.visitor.upload(path, values, files)).json().state.refusedForm;
    const { chosenFiles } = (await refuse({ ...fields, [required]: '' }, { ...proof, ...more })).values;
    expect(JSON.parse(chosenFiles)).toEqual(['proof.txt', 'more.txt']);
    const again = { ...fields, chosenFiles };
    expect(await refuse(again, proof)).toMatchObject({
      values: again,
      errors: { files: expect.stringMatching(/^proof.txt, more.txt are no longer attached/) },
    });
    const tooLarge = await refuse(fields, { ...proof, 'large.zip': Buffer.alloc(26 * 2 ** 20), ...more });
    expect(tooLarge).toMatchObject({
      values: again,
      errors: { files: expect.stringContaining('large.zip') },
    });
    expect((await app.visitor.upload(path, { ...again, leaveOutFiles: 'on' })).statusCode).toBe(303);
    expect((await app.visitor.upload(path, again, { ...proof, ...more })).statusCode).toBe(303);
  }
  expect((await app.messages()).map(listNames)).toEqual(Array(3).fill(['proof.txt', 'more.txt']));
}, 60_000);
