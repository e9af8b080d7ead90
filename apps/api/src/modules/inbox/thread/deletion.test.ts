import { makeKeyPair } from '@postern/contracts/age';
import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { startFirm } from '../../../testing/mailed-firm';
import { databases } from '../../../testing/test-app';

allTestsNeed('dovecot');

const forward = (subject, text) =>
  `---------- Forwarded message ---------\nFrom: Sample Buyer <buyer@example.com>\nDate: Mon, Jan 4, 2027 at 9:00 AM\nSubject: ${subject}\nTo: <contact@example.com>\n\n${text}`;

async function startThread(database) {
  const firm = await startFirm(database);
  const { messageId } = await firm.reply();
  const answer = (headers, ...content) => buildMail({ 'In-Reply-To': messageId, ...headers }, ...content);
  return { ...firm, answer };
}

describe.each(databases)('on %s', (database) => {
  test('a password in a subject leaves later subjects and quoted heads, and does not come back', async () => {
    const { operator, receive, answer, dump } = await startThread(database);
    const again = (text) =>
      answer({ Subject: 'Re: Use xylophone' }, `${text}\n\n${forward('Use xylophone', 'As promised.')}`);
    await receive(answer({ Subject: 'Use xylophone' }, 'As promised.'), again('Did it work?'));
    await operator.mutate('thread.deleteEntry', { id: 1, entryId: 2 });
    const [{ thread }] = await receive(again('Well?'), answer({ Subject: 'The dates' }, 'March.'));
    expect(await dump()).not.toContain('xylophone');
    expect(thread.at(-1).subject).toBe('The dates');
  });

  test('a deleted entry leaves a bare forward, with its files under any name', async () => {
    const { operator, receive, answer, dump } = await startThread(database);
    const [key, scope] = [Buffer.from('Trombone'), Buffer.from('The scope')];
    await receive(
      answer({}, 'Our scope.', { 'scope.txt': scope }),
      answer({}, 'Xylophone', { 'key.txt': key, 'scope.txt': scope }),
      answer({ From: 'operator@example.com' }, forward('Access', 'Xylophone'), { 'copy.txt': key }),
    );
    await operator.mutate('thread.deleteEntry', { id: 1, entryId: 3 });
    expect(await dump()).not.toMatch(/xylophone|trombone/);
    expect((await receive())[0].files.map(({ name }) => name)).toEqual(['scope.txt']);
  });
});

test('a password leaves an HTML mail’s history and a kept original', async () => {
  const { operator, receive, answer, dump } = await startThread('SQLite');
  const html = { 'Content-Type': 'text/html; charset=utf-8' };
  const [{ files }] = await receive(
    answer(html, '<p>It is <b>Xylophone42</b></p>'),
    answer(html, '<p>Thanks.</p><blockquote><p>It is <b>Xylophone42</b></p></blockquote>'),
    answer({ 'Content-Type': 'text/plain' }, 'Grüße\n\n> It is Xylophone42'),
  );
  expect(files.map(({ name }) => name)).toEqual(['original.eml']);
  await operator.mutate('thread.deleteEntry', { id: 1, entryId: 2 });
  expect(await dump()).not.toContain('xylophone');
});

test('a deleted mail goes where it was attached to another, and any other attached mail stays', async () => {
  const { operator, receive, answer, dump } = await startThread('SQLite');
  const secret = answer({}, 'It is Xylophone42');
  const files = {
    'access.eml': Buffer.from(secret),
    'phishing.eml': Buffer.from(buildMail({}, 'Click here.')),
  };
  await receive(secret, answer({ Subject: 'Re: A sample question' }, 'See these.', files));
  await operator.mutate('thread.deleteEntry', { id: 1, entryId: 2 });
  expect(await dump()).not.toContain('xylophone');
  expect((await receive())[0].files.map(({ name }) => name)).toEqual(['phishing.eml']);
});

test('a mail that is made a report has its subject sealed too', async () => {
  const { app, operator, receive, dump } = await startFirm('SQLite');
  await operator.mutate('sealing.setRecipients', { recipients: [(await makeKeyPair()).recipient] });
  await receive(buildMail({ Subject: 'Xylophone in the login' }, 'See the subject.'));
  await app.deliver();
  await operator.mutate('inbox.reclassify', { id: 1, kind: 'report' });
  expect(await dump()).not.toContain('xylophone');
});
