import { createHmac } from 'node:crypto';
import { request as requestHttp, type IncomingMessage, type OutgoingHttpHeaders } from 'node:http';
import { request as requestHttps, type RequestOptions } from 'node:https';
import type { WebhookFormat } from '@postern/contracts/outbox';
import { explainCertificateError, readAuthorities } from '../../platform/certificates';
import type { Config } from '../../platform/config';
import { errorCode } from '../../platform/errors';
import type { NotificationContent } from '../../platform/notification';
import {
  blameAuthorities,
  DeliveryError,
  type Outcome,
  type OutgoingNotification,
  type Transport,
} from './transport';
import { buildBody, chooseFormat } from './webhook-formats';
import { parseRetryAfter, readReply } from './webhook-replies';

const timeoutMs = 15_000;

const formatAdvice = 'Check WEBHOOK_URL, and that WEBHOOK_FORMAT suits the receiver.';

/** After these statuses, the same request can only fail again. A 401, 403 or 404 may come from a proxy's passing fault. */
const permanentRefusals: Readonly<Record<number, string>> = {
  400: formatAdvice,
  410: 'The webhook is gone. Set WEBHOOK_URL to a new one.',
  413: formatAdvice,
  415: formatAdvice,
  422: formatAdvice,
};

/** Unlike `fetch`, this takes certificate authorities and a login in the URL. It follows no redirect. */
function post(url: URL, body: string, options: RequestOptions): Promise<IncomingMessage> {
  const request = url.protocol === 'https:' ? requestHttps : requestHttp;
  return new Promise((resolve, reject) => {
    request(url, { ...options, method: 'POST' }, resolve)
      .on('error', reject)
      .end(body);
  });
}

function explainConnectionError(error: unknown, host: string): string {
  return (
    explainCertificateError((error as Error).message, host, 'WEBHOOK_URL') ??
    `${host} could not be reached (${errorCode(error) ?? 'no answer'}). Check that it is up, and WEBHOOK_URL.`
  );
}

/**
 * Posts JSON that is signed as the Standard Webhooks convention specifies. Error messages name only the host,
 * because the rest of a webhook's URL is often a secret.
 */
export class WebhookTransport implements Transport {
  private readonly format: WebhookFormat;
  private readonly url: URL;
  private readonly extraCaFile: string | undefined;

  constructor(
    url: string,
    private readonly key: Buffer,
    { webhookFormat, extraCaFile }: Config,
  ) {
    this.url = new URL(url);
    this.format = chooseFormat(url, webhookFormat);
    this.extraCaFile = extraCaFile;
    // Without this parameter, Discord answers before it has saved the message, and reports no failure to do so.
    if (this.format === 'discord') this.url.searchParams.set('wait', 'true');
  }

  serialize({ type, webhook }: NotificationContent, now: Date): string | undefined {
    return webhook && JSON.stringify({ type, timestamp: now.toISOString(), ...webhook });
  }

  async send({ uid, payload }: OutgoingNotification, now: Date, signal: AbortSignal): Promise<Outcome> {
    const { host } = this.url;
    const body = buildBody(this.format, payload);
    const authorities = await readAuthorities(this.extraCaFile);
    const timeout = AbortSignal.timeout(timeoutMs);
    const response = await post(this.url, body, {
      headers: this.buildHeaders(`msg_${uid}`, body, now),
      ca: authorities.ca,
      signal: AbortSignal.any([signal, timeout]),
    }).catch((error: unknown) => {
      if (timeout.aborted) throw new DeliveryError(`${host} did not answer in time.`);
      throw blameAuthorities(new DeliveryError(explainConnectionError(error, host)), authorities);
    });

    const { statusCode: status = 0, headers } = response;
    const reply = await readReply(response, this.url);
    if (status >= 200 && status < 300) return { reply: `${status} ${reply}`.trim() };
    const retryAt = parseRetryAfter(headers['retry-after'], now);
    if (retryAt)
      throw new DeliveryError(`${host} answered ${status}, and asked us to wait.`, { reply, retryAt });
    const advice = permanentRefusals[status] ?? 'Check WEBHOOK_URL and the receiver.';
    throw new DeliveryError(`${host} answered ${status}. ${advice}`, {
      reply,
      isPermanent: status in permanentRefusals,
    });
  }

  private buildHeaders(id: string, body: string, now: Date): OutgoingHttpHeaders {
    const timestamp = String(Math.floor(now.getTime() / 1000));
    const signature = createHmac('sha256', this.key).update(`${id}.${timestamp}.${body}`).digest('base64');
    return {
      accept: '*/*',
      'content-type': 'application/json',
      'user-agent': 'Postern',
      'webhook-id': id,
      'webhook-timestamp': timestamp,
      'webhook-signature': `v1,${signature}`,
    };
  }
}
