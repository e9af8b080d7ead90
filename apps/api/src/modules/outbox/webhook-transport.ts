import { createHmac } from 'node:crypto';
import { errorCode } from '../../platform/errors';
import {
  DeliveryError,
  type Transport,
  type NotificationContent,
  type OutgoingNotification,
} from './transport';

const timeoutMs = 15_000;

/** Posts JSON, signed after the Standard Webhooks convention. Errors name only the host: the rest of the URL is often a secret. */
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
    const login =
      url.username && Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString('base64');
    Object.assign(url, { username: '', password: '' });
    const [id, timestamp] = [`msg_${uid}`, String(Math.floor(now.getTime() / 1000))];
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
        ...(login && { authorization: `Basic ${login}` }),
      },
      // Following one would drop the body, or hand it to a host that nobody chose.
      redirect: 'manual',
      signal: AbortSignal.any([signal, timeout]),
    }).catch((error: unknown) => {
      if (timeout.aborted) throw new DeliveryError(`${url.host} did not answer in time.`);
      const code = errorCode((error as Error).cause) ?? 'no answer';
      throw new DeliveryError(
        `${url.host} could not be reached (${code}). Check that it is up, and WEBHOOK_URL.`,
      );
    });
    await response.body?.cancel().catch(() => undefined);
    if (!response.ok)
      throw new DeliveryError(`${url.host} answered ${response.status}. Check WEBHOOK_URL and the receiver.`);
  }
}
