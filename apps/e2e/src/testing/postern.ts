import { join } from 'node:path';
import { freePort } from '@postern/tooling/testing/free-port';
import { Installation } from '@postern/tooling/testing/installation';
import { MailServer, WebhookServer } from '@postern/tooling/testing/receivers';
import Connection from 'libsql';

export const repository = join(__dirname, '../../../..');

const installations: Postern[] = [];
const receivers = [];

afterAll(async () => {
  for (const installation of installations) await installation.remove();
  for (const receiver of receivers) await receiver.stop();
});

/** An installation that is removed after the file's tests. */
export class Postern extends Installation {
  static async install(settings = {}) {
    const postern = new Postern({ PORT: String(await freePort()), ...settings });
    installations.push(postern);
    return postern;
  }

  static async serve(settings = {}) {
    const postern = await Postern.install(settings);
    await postern.start();
    return postern;
  }

  /** With a mail server and a webhook receiver of its own. */
  static async serveNotified(settings = {}) {
    const [mail, webhook] = [await new MailServer().start(), await new WebhookServer().start()];
    receivers.push(mail, webhook);
    return Object.assign(await Postern.serve({ ...mail.settings, ...webhook.settings, ...settings }), {
      mail,
      webhook,
    });
  }

  async messages() {
    return JSON.parse((await this.run('inbox export --format json')).stdout);
  }

  post(path, body, headers = {}) {
    return fetch(this.url + path, {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
  }

  /** Runs SQL on its SQLite file. */
  sql(query, ...values) {
    const connection = new Connection(join(this.folder, 'data/postern.db'));
    try {
      connection.exec('pragma busy_timeout = 5000');
      return connection.prepare(query).all(values);
    } finally {
      connection.close();
    }
  }
}
