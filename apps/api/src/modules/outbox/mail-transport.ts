import { Socket } from 'node:net';
import type { Transporter } from 'nodemailer';
import type { MailSettings } from '../../platform/config';
import { errorCode } from '../../platform/errors';
import {
  DeliveryError,
  type Transport,
  type NotificationContent,
  type OutgoingNotification,
} from './transport';

/** nodemailer's own run to minutes. */
const timeouts = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 20_000,
};

function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

function explain(error: unknown, { protocol, host, port }: URL): string {
  const { message = '', response = '' } = error as { message?: string; response?: string };
  const said = response ? ` It said: ${response.replace(/\p{Cc}+/gu, ' ').slice(0, 300)}` : '';
  const code = errorCode(error);
  if (
    /wrong version number|packet length too long|record layer failure/i.test(message) &&
    protocol === 'smtps:'
  ) {
    return `${host} does not speak TLS from the first byte: it is a plain or STARTTLS port. Change smtps:// to smtp:// in SMTP_URL.`;
  }
  if (/certificate|altnames/i.test(message)) {
    return `The certificate of ${host} is not trusted. Check the host in SMTP_URL, or name its authority in NODE_EXTRA_CA_CERTS.`;
  }
  if (code === 'ETLS') return `${host} would not start TLS, so the password was not sent.${said}`;
  if (code === 'EAUTH') return `${host} refused the login. Check the user and password in SMTP_URL.${said}`;
  if (code === 'EENVELOPE')
    return `${host} refused the sender or recipient. Check MAIL_FROM and NOTIFY_EMAIL.${said}`;
  if (code === 'ETIMEDOUT') {
    return `${host} did not answer in time.${protocol === 'smtp:' && port === '465' ? ' Port 465 needs smtps:// in SMTP_URL.' : ''}`;
  }
  if (said) return `${host} refused the mail.${said}`;
  return `${host} could not be reached (${/\bE[A-Z_]{4,}\b/.exec(message)?.[0] ?? code ?? 'no answer'}). Check that it is up, and SMTP_URL.`;
}

async function withTransport(
  settings: MailSettings,
  signal: AbortSignal,
  work: (transport: Transporter) => Promise<unknown>,
): Promise<void> {
  const url = new URL(settings.url);
  const { createTransport } = await import('nodemailer');
  // A socket of our own, because nodemailer has no other way to be stopped.
  const socket = new Socket();
  const hangUp = (): void => void socket.destroy();
  signal.addEventListener('abort', hangUp);
  try {
    const requireTLS = url.username !== '' && !isLoopback(url.hostname);
    await work(
      createTransport({
        url: settings.url,
        ...timeouts,
        socket,
        requireTLS,
        disableFileAccess: true,
        disableUrlAccess: true,
      }),
    );
  } catch (error) {
    throw new DeliveryError(explain(error, url));
  } finally {
    signal.removeEventListener('abort', hangUp);
  }
}

/** Connects and logs in, and sends nothing. @returns what is wrong, if anything is */
export function checkMail(settings: MailSettings): Promise<string | undefined> {
  return withTransport(settings, AbortSignal.timeout(30_000), (transport) => transport.verify()).then(
    () => undefined,
    (error: Error) => error.message,
  );
}

/** Mails the operator, and nobody else: a visitor's address is only ever the Reply-To. */
export class MailTransport implements Transport {
  constructor(
    private readonly settings: MailSettings,
    private readonly domain: string,
  ) {}

  serialize({ mail }: NotificationContent): string {
    return JSON.stringify(mail);
  }

  async send(
    { uid, payload, createdAt }: OutgoingNotification,
    _now: Date,
    signal: AbortSignal,
  ): Promise<void> {
    const { subject, text, replyTo } = JSON.parse(payload) as NotificationContent['mail'];
    const { from, to } = this.settings;
    await withTransport(this.settings, signal, async (transport) => {
      const { rejected = [] } = await transport.sendMail({
        from,
        to: { name: '', address: to },
        replyTo: replyTo && { name: '', address: replyTo },
        subject: subject.replace(/\s+/g, ' '),
        text,
        date: createdAt,
        messageId: `<${uid}@${this.domain}>`,
        // Keeps out-of-office replies from going to the visitor.
        headers: { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' },
      });
      if (rejected.length > 0)
        throw Object.assign(new Error('The recipient was refused'), { code: 'EENVELOPE' });
    });
  }
}
