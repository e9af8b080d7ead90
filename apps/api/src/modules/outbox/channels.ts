import { randomUUID } from 'node:crypto';
import type { Channel, OutboxStatus } from '@postern/contracts/outbox';
import type { Tx } from '../../db/tx';
import type { Clock } from '../../platform/clock';
import type { Config } from '../../platform/config';
import { Refusal } from '../../platform/errors';
import type { MailContent } from '../../platform/notification';
import type { CopyService } from '../copy/copy.service';
import type { ListListeners } from '../listeners';
import type { MailFacts } from './mail-facts';
import { describeSizeLimit, mayExceed, type MailSize } from './mail-size';
import type { MailTokenService } from './mail-token.service';
import { MailTransport } from './mail-transport';
import { DeliveryError, type OutgoingNotification, type Transport } from './transport';
import { chooseFormat } from './webhook-formats';
import { WebhookTransport } from './webhook-transport';

interface Dependencies {
  readonly copy: CopyService;
  readonly facts: MailFacts;
  readonly listListeners: ListListeners;
  readonly mailTokens: MailTokenService;
  readonly webhookSecret: string;
}

/** The mail server and the webhook, as they are set up now. What is sent here does not pass through the queue. */
export class Channels {
  private readonly webhookKey: Buffer;

  constructor(
    private readonly clock: Clock,
    private readonly config: Config,
    private readonly deps: Dependencies,
  ) {
    this.webhookKey = Buffer.from(deps.webhookSecret, 'base64url');
  }

  /** Each channel that is set up now has a transport. */
  get transports(): ReadonlyMap<Channel, Transport> {
    const { mailTransport, config } = this;
    const transports = new Map<Channel, Transport>();
    if (mailTransport) transports.set('mail', mailTransport);
    if (config.webhookUrl)
      transports.set('webhook', new WebhookTransport(config.webhookUrl, this.webhookKey, config));
    return transports;
  }

  private get mailTransport(): MailTransport | undefined {
    const { mail } = this.config;
    return mail && new MailTransport(mail, this.config, this.deps);
  }

  /** Sends a mail without queueing it. A mail that holds a secret goes this way, because the queue is stored. */
  async sendMailNow(mail: MailContent): Promise<void> {
    const transport = this.requireMailTransport();
    await transport.sendSecret(this.toOutgoing(mail), AbortSignal.timeout(30_000)).catch((error: unknown) => {
      throw error instanceof DeliveryError
        ? new Refusal('unavailable', `The mail was not sent: ${error.message}`)
        : error;
    });
  }

  /** Connects to the mail server and signs in. Gives the problem, if there is one. */
  findMailProblem(signal: AbortSignal): Promise<DeliveryError | undefined> {
    return this.requireMailTransport().server.findProblem(signal);
  }

  /** Sends a mail at once, in the way of a queued one. Gives the reason if the server did not take it. */
  async sendTestMail(mail: MailContent, signal: AbortSignal): Promise<string | undefined> {
    const transport = this.requireMailTransport();
    // The operator may have allowed the sender since, and a test is how they find out.
    await this.deps.facts.remember(transport.server.url, 'refused sender', '');
    try {
      await transport.send(this.toOutgoing(mail), this.clock(), signal);
      return undefined;
    } catch (error) {
      if (error instanceof DeliveryError) return error.message;
      throw error;
    }
  }

  /** Says whether this value of the X-Postern header is this installation's. */
  isOwnMark(value: string): boolean {
    return this.deps.facts.isOwnMark(value);
  }

  /** Names the mail server's size limit, if that is known and a mail of this size would pass it once it is encoded. */
  async findSizeProblem(tx: Tx, size: MailSize): Promise<string | undefined> {
    const { mail } = this.config;
    const limit = mail ? Number(await this.deps.facts.get(new URL(mail.url), 'size limit', tx)) : 0;
    return limit > 0 && mayExceed(limit, size) ? describeSizeLimit(limit) : undefined;
  }

  async describe(): Promise<Pick<OutboxStatus, Channel>> {
    const { mail, webhookUrl, webhookFormat } = this.config;
    const bounceProblem = (await this.mailTransport?.findBounceProblem()) ?? null;
    return {
      mail: mail ? { server: new URL(mail.url).host, to: mail.to, bounceProblem } : null,
      webhook: webhookUrl
        ? {
            host: new URL(webhookUrl).host,
            format: chooseFormat(webhookUrl, webhookFormat),
            secret: `whsec_${this.webhookKey.toString('base64')}`,
          }
        : null,
    };
  }

  private requireMailTransport(): MailTransport {
    const transport = this.mailTransport;
    if (!transport)
      throw new Refusal('unavailable', 'No mail can be sent, because no outgoing server is set up.');
    return transport;
  }

  private toOutgoing(mail: MailContent): OutgoingNotification {
    return { uid: randomUUID(), payload: JSON.stringify(mail), createdAt: this.clock() };
  }
}
