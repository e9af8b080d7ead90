import { Socket } from 'node:net';
import type { Transporter } from 'nodemailer';
import type { MailSettings } from '../../platform/config';
import { explainMailError } from './mail-errors';
import {
  DeliveryError,
  type Transport,
  type MailContent,
  type NotificationContent,
  type OutgoingNotification,
} from './transport';

/** nodemailer's default timeouts are up to ten minutes long, which would hold up the queue. */
const timeouts = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 20_000,
};

function isLoopback(hostname: string): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** Runs `work` with a new SMTP connection, and turns any failure into a `DeliveryError`. */
async function withMailer(
  settings: MailSettings,
  signal: AbortSignal,
  work: (mailer: Transporter) => Promise<unknown>,
): Promise<void> {
  const url = new URL(settings.url);
  const { createTransport } = await import('nodemailer');
  // nodemailer takes no abort signal, so it is given a socket that can be destroyed from here.
  const socket = new Socket();
  const closeSocket = (): void => void socket.destroy();
  signal.addEventListener('abort', closeSocket);
  try {
    // A password must not cross the network without TLS.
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
    throw new DeliveryError(explainMailError(error, url));
  } finally {
    signal.removeEventListener('abort', closeSocket);
  }
}

/** Connects and logs in without sending anything. Returns a description of the problem, or undefined if it works. */
export async function findMailProblem(settings: MailSettings): Promise<string | undefined> {
  try {
    await withMailer(settings, AbortSignal.timeout(30_000), (mailer) => mailer.verify());
    return undefined;
  } catch (error) {
    return (error as Error).message;
  }
}

/** Sends mail to the operator and to nobody else. A visitor's address appears only as the Reply-To. */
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
    const { subject, text, replyTo } = JSON.parse(payload) as MailContent;
    const { from, to } = this.settings;
    await withMailer(this.settings, signal, async (mailer) => {
      const { rejected = [] } = await mailer.sendMail({
        from,
        to: { name: '', address: to },
        replyTo: replyTo && { name: '', address: replyTo },
        subject: subject.replace(/\s+/g, ' '),
        text,
        date: createdAt,
        messageId: `<${uid}@${this.domain}>`,
        // These headers stop the operator's out-of-office reply from going to the visitor.
        headers: { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' },
      });
      if (rejected.length > 0)
        throw Object.assign(new Error('The recipient was refused'), { code: 'EENVELOPE' });
    });
  }
}
