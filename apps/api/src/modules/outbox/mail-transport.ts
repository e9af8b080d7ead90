import { isIPv4, Socket } from 'node:net';
import { Readable } from 'node:stream';
import type { Transporter } from 'nodemailer';
import { readAuthorities } from '../../platform/certificates';
import type { Config, MailSettings } from '../../platform/config';
import { isLoopback } from '../../platform/loopback';
import {
  ownMailHeader,
  quoteReply,
  type MailContent,
  type NotificationContent,
} from '../../platform/notification';
import type { Calls } from '../listeners';
import { explainMailError } from './mail-errors';
import {
  blameAuthorities,
  DeliveryError,
  refusedCopies,
  type OutgoingNotification,
  type Transport,
} from './transport';

/** nodemailer's default timeouts are up to ten minutes long, which would hold up the queue. */
const timeouts = {
  dnsTimeout: 10_000,
  connectionTimeout: 10_000,
  greetingTimeout: 10_000,
  socketTimeout: 20_000,
};

/** These headers keep an out-of-office reply from answering. */
const automaticHeaders = { 'Auto-Submitted': 'auto-generated', 'X-Auto-Response-Suppress': 'All' };

/** Writes a URL's host as SMTP's EHLO command wants it, where an IP address is a literal in brackets. */
function formatEhloName(hostname: string): string {
  return isIPv4(hostname) ? `[${hostname}]` : hostname.replace('[', '[IPv6:');
}

/**
 * A domain outside ASCII can be encoded for a header, but the part before the @ cannot. A server without SMTPUTF8 may
 * refuse the whole mail for it, so such an address is left to the text.
 */
function dropUnsendableReplyTo(mail: MailContent): MailContent {
  if (!/^\p{ASCII}*\P{ASCII}.*@/u.test(mail.replyTo ?? '')) return mail;
  const note = 'A reply to this mail will not reach the sender. Copy their address from below.';
  return { ...mail, replyTo: undefined, text: `${note}\n\n${mail.text}` };
}

/** Sends notifications, replies and receipts over SMTP. */
export class MailTransport implements Transport {
  private readonly domain: string;
  private readonly extraCaFile: string | undefined;

  constructor(
    private readonly settings: MailSettings,
    { site, extraCaFile }: Config,
    /** The site's name is the sender's, unless MAIL_FROM has one. */
    private readonly readSiteName: () => Promise<string> = () => Promise.resolve(''),
    private readonly readFile: Calls['readReplyFile'] = () => Readable.from([]),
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
    const mail = dropUnsendableReplyTo(JSON.parse(payload) as MailContent);
    const { to = this.settings.to, subject, text, replyTo, thread, personal } = mail;
    const firmName = this.settings.from.name || (await this.readSiteName());
    const name = personal?.senderName ? `${personal.senderName}, ${firmName}` : firmName;
    // nodemailer throws if every recipient is refused.
    const { response = '', rejected = [] } = await this.withMailer(signal, (mailer) =>
      mailer.sendMail({
        from: { ...this.settings.from, name },
        to: { name: '', address: to },
        cc: personal?.cc.map((address) => ({ name: '', address })),
        replyTo: replyTo && { name: '', address: replyTo },
        subject: subject.replace(/\s+/g, ' '),
        text,
        date: createdAt,
        messageId: thread?.mailId ?? `<${uid}@${this.domain}>`,
        inReplyTo: thread?.references.at(-1),
        references: thread && [...thread.references],
        attachments: personal?.files.map((file) => ({
          filename: file.name,
          content: Readable.from(this.readFile(file), { objectMode: false }),
        })),
        headers: { [ownMailHeader]: '1', ...(!personal && automaticHeaders) },
      }),
    );
    if (rejected.some((address) => address.toLowerCase() === to.toLowerCase()))
      throw new DeliveryError(`The mail server refused ${to}. Only the copies went out.`, {
        isPermanent: true,
      });
    return quoteReply(rejected.length > 0 ? `${refusedCopies} ${rejected.join(', ')}` : response);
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
      // Mail holds inquiries and links that sign in, so it crosses a network in the clear only if the URL says so.
      const requireTLS = !isLoopback(url.hostname);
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
