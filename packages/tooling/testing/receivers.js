import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { freePort } from './free-port.js';

/**
 * A real server on loopback that a test can take down, slow, set to refuse, and bring back.
 * @template Item
 */
class Receiver extends EventEmitter {
  /** @type {Item[]} what it accepted */
  received = [];
  /** @type {Item[]} what it was offered */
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
   * While it is slow it gives no answer, and an item that had to wait is not accepted.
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

/** @extends {Receiver<import('mailparser').ParsedMail & { recipients: string[] }>} */
export class MailServer extends Receiver {
  password = 'pa#ss/word';
  /** @type {SMTPServer | undefined} */
  server;

  /** @returns {{ SMTP_URL: string, NOTIFY_EMAIL: string, MAIL_FROM: string }} */
  get settings() {
    return {
      SMTP_URL: `smtp://postern:${encodeURIComponent(this.password)}@127.0.0.1:${this.port}`,
      NOTIFY_EMAIL: 'operator@example.com',
      MAIL_FROM: 'site@example.com',
    };
  }

  /** @returns {Promise<this>} */
  async start() {
    this.port ||= await freePort();
    this.server = new SMTPServer({
      // Its built-in certificate is one that no client should trust.
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ password }, _session, done) =>
        password === this.password ? done(null, { user: 'postern' }) : done(new Error('Wrong password')),
      onData: async (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        // A client that is killed leaves its mail unfinished.
        const mail = await simpleParser(stream).catch(() => undefined);
        const isAccepted = mail && (await this.offer(Object.assign(mail, { recipients })));
        done(isAccepted ? null : Object.assign(new Error('Try again later'), { responseCode: 451 }));
      },
      // A client that is killed resets its connection.
    }).on('error', () => undefined);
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

/** @extends {Receiver<{ headers: import('node:http').IncomingHttpHeaders, body: string }>} */
export class WebhookServer extends Receiver {
  server = createServer((request, response) => {
    text(request)
      .then((body) => this.offer({ headers: request.headers, body }))
      .then(
        (isAccepted) => response.writeHead(isAccepted ? 204 : 503).end(),
        () => response.destroy(),
      );
  });

  /** @returns {{ WEBHOOK_URL: string }} */
  get settings() {
    return { WEBHOOK_URL: `http://127.0.0.1:${this.port}/hook/secret-path` };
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
