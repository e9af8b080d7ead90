import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createSecureServer } from 'node:https';
import { buffer, text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from './free-port.js';

/**
 * A real server on loopback that receives notifications. A test can stop it, make it hang or refuse, and restore it.
 * @template Item
 */
class Receiver extends EventEmitter {
  /** @type {Item[]} the items that the server accepted */
  received = [];
  /** @type {Item[]} every item that was sent to the server, accepted or not */
  offered = [];
  /** @type {'up' | 'slow' | 'refusing'} */
  mode = 'up';
  port = 0;

  /** @param {Receiver<Item>['mode']} mode */
  become(mode) {
    this.mode = mode;
    this.emit('mode');
  }

  /**
   * Records an item. In the slow mode, the answer waits until the mode changes, and is then a refusal.
   * @param {Item} item
   * @returns {Promise<boolean>} whether it was accepted
   */
  async offer(item) {
    this.offered.push(item);
    const isAccepted = this.mode === 'up';
    if (isAccepted) this.received.push(item);
    this.emit('offer');
    if (this.mode === 'slow') await once(this, 'mode');
    return isAccepted;
  }
}

/**
 * @typedef {{ sender: string, recipients: string[], raw: Buffer, ehloName: string, isEncrypted: boolean }} MailDetails
 * @typedef {{ url: string, headers: import('node:http').IncomingHttpHeaders, body: string }} WebhookRequest
 * @typedef {{ status: number, headers?: import('node:http').OutgoingHttpHeaders, body?: string }} WebhookAnswer
 */

/** @extends {Receiver<import('mailparser').ParsedMail & MailDetails>} */
export class MailServer extends Receiver {
  password = 'pa#ss/word';
  /** @type {Map<string, number>} the addresses that RCPT TO refuses, each with its reply code */
  refused = new Map();
  /** @type {string[]} every address that RCPT TO was asked for, refused or not */
  asked = [];
  /** @type {SMTPServer | undefined} */
  server;

  /** @param {import('smtp-server').SMTPServerOptions} [options] with `key` and `cert`, it wants TLS before a login */
  constructor(options = {}) {
    super();
    this.options = options;
  }

  /** @returns {{ SMTP_URL: string, NOTIFY_EMAIL: string, MAIL_FROM: string }} */
  get settings() {
    const scheme = this.options.secure ? 'smtps' : 'smtp';
    return {
      SMTP_URL: `${scheme}://postern:${encodeURIComponent(this.password)}@127.0.0.1:${this.port}`,
      NOTIFY_EMAIL: 'operator@example.com',
      MAIL_FROM: 'site@example.com',
    };
  }

  /** @returns {Promise<this>} */
  async start() {
    this.port ||= await freePort();
    this.server = new SMTPServer({
      // Postern would rightly reject the library's built-in certificate.
      ...(!this.options.cert && { disabledCommands: ['STARTTLS'], allowInsecureAuth: true }),
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ password }, _session, done) =>
        password === this.password ? done(null, { user: 'postern' }) : done(new Error('Wrong password')),
      onRcptTo: ({ address }, _session, done) => {
        this.asked.push(address);
        const responseCode = this.refused.get(address);
        done(responseCode ? Object.assign(new Error(`No mail for <${address}>`), { responseCode }) : null);
      },
      onData: async (stream, { envelope, hostNameAppearsAs: ehloName, secure: isEncrypted }, done) => {
        const sender = envelope.mailFrom ? envelope.mailFrom.address : '';
        const recipients = envelope.rcptTo.map(({ address }) => address);
        // Reading fails if a test kills Postern in the middle of a mail.
        const raw = await buffer(stream).catch(() => undefined);
        const isAccepted =
          raw &&
          (await this.offer({
            ...(await simpleParser(raw)),
            sender,
            recipients,
            raw,
            ehloName,
            isEncrypted,
          }));
        done(isAccepted ? null : Object.assign(new Error('Try again later'), { responseCode: 451 }));
      },
      ...this.options,
    });
    // A test that kills Postern resets the connection, which is no failure of this server.
    this.server.on('error', () => undefined);
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    return this;
  }

  /** @returns {Promise<void>} */
  async stop() {
    const { server } = this;
    this.server = undefined;
    if (server) await new Promise((resolve) => server.close(() => resolve(undefined)));
  }
}

/** @extends {Receiver<WebhookRequest>} */
export class WebhookServer extends Receiver {
  /** @type {(request: WebhookRequest) => WebhookAnswer} a test may replace this answer of a server that is up */
  answer = () => ({ status: 204 });

  /** @param {import('./certificates.js').Certificate} [certificate] with one, it speaks https */
  constructor(certificate = undefined) {
    super();
    this.scheme = certificate ? 'https' : 'http';
    this.server = certificate ? createSecureServer(certificate) : createServer();
    this.server.on('request', (request, response) => {
      this.respond(request, response).catch(() => response.destroy());
    });
  }

  /**
   * @param {import('node:http').IncomingMessage} request
   * @param {import('node:http').ServerResponse} response
   * @returns {Promise<void>}
   */
  async respond(request, response) {
    const item = { url: request.url ?? '', headers: request.headers, body: await text(request) };
    const { status, headers, body } = (await this.offer(item)) ? this.answer(item) : { status: 503 };
    response.writeHead(status, headers).end(body);
  }

  /** @returns {{ WEBHOOK_URL: string }} */
  get settings() {
    return { WEBHOOK_URL: `${this.scheme}://127.0.0.1:${this.port}/hook/secret-path` };
  }

  /** @returns {Promise<this>} */
  async start() {
    this.port ||= await freePort();
    await once(this.server.listen(this.port, '127.0.0.1'), 'listening');
    return this;
  }

  /** @returns {Promise<void>} */
  async stop() {
    await new Promise((resolve) => this.server.close(resolve).closeAllConnections());
  }
}
