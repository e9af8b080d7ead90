import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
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
      // TLS is off, because Postern would rightly reject the library's built-in certificate.
      disabledCommands: ['STARTTLS'],
      allowInsecureAuth: true,
      disableReverseLookup: true,
      closeTimeout: 1,
      onAuth: ({ password }, _session, done) =>
        password === this.password ? done(null, { user: 'postern' }) : done(new Error('Wrong password')),
      onData: async (stream, { envelope }, done) => {
        const recipients = envelope.rcptTo.map(({ address }) => address);
        // Parsing fails if a test kills Postern in the middle of a mail.
        const mail = await simpleParser(stream).catch(() => undefined);
        const isAccepted = mail && (await this.offer(Object.assign(mail, { recipients })));
        done(isAccepted ? null : Object.assign(new Error('Try again later'), { responseCode: 451 }));
      },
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
