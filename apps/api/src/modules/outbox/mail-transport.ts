import { isIPv4, Socket } from 'node:net';
import type { Transporter } from 'nodemailer';
import type { Config, MailSettings } from '../../platform/config';
import { blameAuthorities, readAuthorities } from './certificates';
import { explainMailError, isLoopback } from './mail-errors';
import {
  quoteReply,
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

/** Writes a URL's host as SMTP's EHLO command wants it, where an IP address is a literal in brackets. */
function formatEhloName(hostname: string): string {
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

/**
 * A domain outside ASCII can be encoded for a header, but the part before the @ cannot. A server without SMTPUTF8 may
 * refuse the whole mail for it, so such an address is left to the text.
 */
function dropUnsendableReplyTo(mail: MailContent): MailContent {
  if (!/\P{ASCII}.*@/u.test(mail.replyTo ?? '')) return mail;
  const note = 'A reply to this mail will not reach the sender. Copy their address from below.';
  return { to: mail.to, subject: mail.subject, text: `${note}\n\n${mail.text}` };
}

/** Sends mail to the firm's people. A visitor's address appears only as the Reply-To. */
export class MailTransport implements Transport {
  private readonly domain: string;
  private readonly extraCaFile: string | undefined;

  constructor(
    private readonly settings: MailSettings,
    { site, extraCaFile }: Config,
    /** The site's name is the sender's, unless MAIL_FROM has one. */
    private readonly readSiteName: () => Promise<string> = () => Promise.resolve(''),
  ) {
    this.domain = new URL(site.publicUrl).hostname;
    this.extraCaFile = extraCaFile;
  }

  serialize({ mail }: NotificationContent): string | undefined {
    return mail && JSON.stringify(mail);
  }

  async send(
    { uid, payload, createdAt }: OutgoingNotification,
    _now: Date,
    signal: AbortSignal,
  ): Promise<string> {
    const {
      to = this.settings.to,
      subject,
      text,
      replyTo,
    } = dropUnsendableReplyTo(JSON.parse(payload) as MailContent);
    const from = { ...this.settings.from, name: this.settings.from.name || (await this.readSiteName()) };
    return this.withMailer(signal, async (mailer) => {
      // With a single recipient, this throws if that one is refused.
      const { response = '' } = await mailer.sendMail({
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
      return quoteReply(response);
    });
  }

  /** Connects and logs in without sending anything. Returns a description of the problem, or undefined if it works. */
  async findProblem(): Promise<string | undefined> {
    try {
      await this.withMailer(AbortSignal.timeout(30_000), (mailer) => mailer.verify());
      return undefined;
    } catch (error) {
      return (error as Error).message;
    }
  }

  /** Runs `work` with a new SMTP connection, and turns any failure into a `DeliveryError`. */
  private async withMailer<Result>(
    signal: AbortSignal,
    work: (mailer: Transporter) => Promise<Result>,
  ): Promise<Result> {
    const url = new URL(this.settings.url);
    const { createTransport } = await import('nodemailer');
    const authorities = await readAuthorities(this.extraCaFile);
    // nodemailer takes no abort signal, so it is given a socket that can be destroyed from here.
    const socket = new Socket();
    const closeSocket = (): void => void socket.destroy();
    signal.addEventListener('abort', closeSocket);
    try {
      // A password must not cross the network without TLS.
      const requireTLS = url.username !== '' && !isLoopback(url.hostname);
      return await work(
        createTransport({
          url: this.settings.url,
          name: formatEhloName(this.domain),
          ...timeouts,
          socket,
          requireTLS,
          tls: { ca: authorities.ca },
          disableFileAccess: true,
          disableUrlAccess: true,
        }),
      );
    } catch (error) {
      throw blameAuthorities(explainMailError(error, url), authorities);
    } finally {
      signal.removeEventListener('abort', closeSocket);
    }
  }
}
