import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { buildBounce, startFirm } from '../../../testing/mailed-firm';
import { enquiry } from '../../../testing/samples';

allTestsNeed('dovecot');

test('a bounce that only quotes the key fails no copy but that of the address which it names', async () => {
  const { receive, reply, listOther, read } = await startFirm('SQLite');
  const { text } = await reply();
  const raw = buildMail({ From: 'operator@example.com', To: 'counsel@law.example.com' }, text);
  expect(await receive(buildBounce({ raw }, { 'counsel@law.example.com': 'failed' }))).toMatchObject([
    { status: 'replied', turn: 'them', thread: [{ state: 'sent' }] },
  ]);
  expect((await read(1)).participants).toMatchObject([{ bounce: null }]);
  expect(await listOther()).toMatchObject([{ reason: 'delivery report' }]);

  const withReplacedId = buildBounce({ raw: buildMail({}, text) }, { [enquiry.email]: 'failed' });
  expect(await receive(withReplacedId)).toMatchObject([{ status: 'new', thread: [{ state: 'failed' }] }]);
});

test('neither a note nor a bounce in Cc moves a lead that was put back to New', async () => {
  const { app, operator, receive, send } = await startFirm('SQLite');
  await app.visitor.post('/api/contact', enquiry);
  const sent = await send(1, { text: 'Our offer.', cc: 'gone@example.com' });
  await operator.mutate('inbox.change', { id: 1, status: 'new' });
  const note = buildMail({ From: 'operator@example.com', 'In-Reply-To': sent.messageId }, 'Call them.');
  expect(await receive(note, buildBounce(sent, { 'gone@example.com': 'failed' }))).toMatchObject([
    { status: 'new', notes: [{ text: 'Call them.' }] },
  ]);
});
