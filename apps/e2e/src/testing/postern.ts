import { join } from 'node:path';
import { freePort } from '@postern/tooling/testing/free-port';
import { Installation } from '@postern/tooling/testing/installation';
import Connection from 'libsql';

export const repository = join(__dirname, '../../../..');

const installations: Postern[] = [];

afterAll(async () => {
  for (const installation of installations) await installation.remove();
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
