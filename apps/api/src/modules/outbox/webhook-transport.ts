import { createHmac } from 'node:crypto';
import { errorCode } from '../../platform/errors';
import {
  DeliveryError,
  type Transport,
  type NotificationContent,
  type OutgoingNotification,
} from './transport';

const timeoutMs = 15_000;

/**
 * Posts JSON that is signed as the Standard Webhooks convention specifies. Error messages name only the host,
 * because the rest of a webhook's URL is often a secret.
 */
export class WebhookTransport implements Transport {
  constructor(
    private readonly url: string,
    private readonly key: Buffer,
  ) {}

  serialize({ type, webhook }: NotificationContent, now: Date): string | undefined {
    return webhook && JSON.stringify({ type, timestamp: now.toISOString(), ...webhook });
  }

  async send({ uid, payload }: OutgoingNotification, now: Date, signal: AbortSignal): Promise<void> {
    const url = new URL(this.url);
    // fetch rejects a URL that holds credentials, so they move to an Authorization header.
    const credentials =
      url.username && Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64');
    url.username = '';
    url.password = '';

    const id = `msg_${uid}`;
    const timestamp = String(Math.floor(now.getTime() / 1000));
    const signature = createHmac('sha256', this.key).update(`${id}.${timestamp}.${payload}`).digest('base64');
    const timeout = AbortSignal.timeout(timeoutMs);

    const response = await fetch(url, {
      method: 'POST',
      body: payload,
      headers: {
        'content-type': 'application/json',
        'user-agent': 'Postern',
        'webhook-id': id,
        'webhook-timestamp': timestamp,
        'webhook-signature': `v1,${signature}`,
        ...(credentials && { authorization: `Basic ${credentials}` }),
      },
      // Following a redirect would either drop the body or send it to a host that the operator did not choose.
      redirect: 'manual',
      signal: AbortSignal.any([signal, timeout]),
    }).catch((error: unknown) => {
      if (timeout.aborted) throw new DeliveryError(`${url.host} did not answer in time.`);
      const code = errorCode((error as Error).cause) ?? 'no answer';
      throw new DeliveryError(
        `${url.host} could not be reached (${code}). Check that it is up, and WEBHOOK_URL.`,
      );
    });
    // Only the status matters. Cancelling the unread body frees the connection.
    await response.body?.cancel().catch(() => undefined);
    if (!response.ok)
      throw new DeliveryError(`${url.host} answered ${response.status}. Check WEBHOOK_URL and the receiver.`);
  }
}
