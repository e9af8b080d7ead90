import { isAscii } from 'node:buffer';
import { MailServer } from '@postern/tooling/testing/receivers';
import { startNotifiedApp } from '../../testing/notified-app';
import { enquiry } from '../../testing/samples';

test.each([
  ['https://www.example.com:8443', 'www.example.com'],
  ['https://bücher.example', 'xn--bcher-kva.example'],
  ['http://192.0.2.1', '[192.0.2.1]'],
  ['http://[2001:db8::1]', '[ipv6:2001:db8::1]'],
])('with PUBLIC_URL=%s, the greeting is EHLO %s', async (PUBLIC_URL, ehloName) => {
  const app = await startNotifiedApp('SQLite', () => ({ PUBLIC_URL }));
  await app.sendTestBy('mail');
  expect(app.mail.received).toMatchObject([{ ehloName }]);
});

test('a name in SMTP_URL replaces the host of PUBLIC_URL in the greeting', async () => {
  const app = await startNotifiedApp('SQLite', ({ settings }) => ({
    SMTP_URL: `${settings.SMTP_URL}?name=relay.example.com`,
  }));
  await app.sendTestBy('mail');
  expect(app.mail.received).toMatchObject([{ ehloName: 'relay.example.com' }]);
});

// The host is a spelling of the loopback address that Postern takes for another host.
test.each([
  ['', 0],
  ['?requireTLS=false', 1],
])('with "%s" after SMTP_URL, another host without TLS gets %i mails', async (parameters, count) => {
  const mail = new MailServer({ authOptional: true });
  const app = await startNotifiedApp(
    'SQLite',
    ({ port }) => ({ SMTP_URL: `smtp://[::ffff:127.0.0.1]:${port}${parameters}` }),
    { mail },
  );
  const outcome = JSON.stringify(await app.sendTestBy('mail'));
  expect([app.mail.received.length, outcome.includes('would not start TLS')]).toEqual([count, count === 0]);
});

async function sendToSevenBitServer(email) {
  const mail = new MailServer({ hideSMTPUTF8: true, hide8BITMIME: true });
  const app = await startNotifiedApp('SQLite', () => ({ SITE_NAME: 'Prüfung' }), { mail });
  await app.visitor.post('/api/contact', { ...enquiry, name: 'Jürgen', email });
  await app.deliver();
  const [received] = mail.received;
  expect(isAscii(received.raw)).toBe(true);
  expect(received.text).toContain(`Email: ${email}`);
  return received;
}

test('an address that is not ASCII before the @ is left to the text of a 7-bit mail, which says so', async () => {
  const { replyTo, text } = await sendToSevenBitServer('jürgen@example.com');
  expect([replyTo, text]).toEqual([undefined, expect.stringContaining('will not reach the sender')]);
});

test('a domain that is not ASCII is encoded in the Reply-To of a 7-bit mail', async () => {
  const { raw } = await sendToSevenBitServer('pat@bücher.example');
  expect(String(raw)).toContain('Reply-To: pat@xn--bcher-kva.example');
});
