import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '@postern/tooling/testing/free-port';
import Connection from 'libsql';

export const repository = join(__dirname, '../../../..');

const command = join(repository, 'apps/api/dist/postern.js');
const installations: Postern[] = [];

afterAll(async () => {
  for (const installation of installations) await installation.remove();
});

/** The built command in a temporary folder. It sees none of the developer's own settings. */
export class Postern {
  readonly folder = mkdtempSync(join(tmpdir(), 'postern-e2e-'));
  server;

  private constructor(readonly settings) {
    installations.push(this);
  }

  static async install(settings = {}) {
    return new Postern({ PORT: String(await freePort()), ...settings });
  }

  static async serve(settings = {}) {
    const postern = await Postern.install(settings);
    await postern.start();
    return postern;
  }

  get url() {
    return `http://localhost:${this.settings.PORT}`;
  }

  launch(args, settings = {}, program = [process.execPath, command]) {
    const child = spawn(program[0], [...program.slice(1), ...args], {
      cwd: this.folder,
      env: { PATH: process.env.PATH, ...this.settings, ...settings },
    });
    const output = { stdout: '', stderr: '' };
    for (const name of ['stdout', 'stderr'])
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
  }

  run(args, settings = {}) {
    return this.launch(args.split(' '), settings).ended;
  }

  async start() {
    const server = (this.server = this.launch(['serve']));
    const failed = server.ended.then(({ stderr }) =>
      Promise.reject(new Error(`The server ended: ${stderr}`)),
    );
    await Promise.race([once(server.child.stdout, 'data'), failed]);
  }

  stop(signal = 'SIGTERM') {
    this.server?.child.kill(signal);
    return this.server?.ended;
  }

  async link(args = 'admin link') {
    return (await this.run(args)).stdout.trim();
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

  async remove() {
    await this.stop('SIGKILL');
    rmSync(this.folder, { recursive: true, force: true });
  }
}
