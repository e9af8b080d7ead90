import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from './free-port.js';
import { findUnprivilegedUser } from './postgres.js';
import { requireProgram } from './programs.js';

/**
 * Starts PgBouncer on loopback in front of a database's cluster, in transaction mode and otherwise with its defaults.
 * @param {string} databaseUrl
 * @returns {Promise<{ url: string, stop: () => Promise<void> }>} `url` leads to the same database, and has a password
 */
export async function startPgBouncer(databaseUrl) {
  const url = new URL(databaseUrl);
  const port = await freePort();
  const cwd = mkdtempSync(join(tmpdir(), 'postern-pgbouncer-'));
  chmodSync(cwd, 0o755);
  const settings = [
    '[databases]',
    `* = host=${url.hostname} port=${url.port}`,
    '[pgbouncer]',
    'pool_mode = transaction',
    'listen_addr = 127.0.0.1',
    `listen_port = ${port}`,
    'unix_socket_dir =',
    'auth_file = users.txt',
  ];
  url.port = String(port);
  url.password = 'sample';
  writeFileSync(join(cwd, 'pgbouncer.ini'), settings.join('\n'));
  writeFileSync(join(cwd, 'users.txt'), `"${url.username}" "${url.password}"\n`);

  const child = spawn(requireProgram('pgbouncer'), ['pgbouncer.ini'], { cwd, ...findUnprivilegedUser() });
  const ended = once(child, 'close').finally(() => rmSync(cwd, { recursive: true }));
  let log = '';
  await new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (log += text).includes('process up') && resolve(undefined));
    ended.then(() => reject(new Error(`PgBouncer ended: ${log}`)), reject);
  });
  return {
    url: url.href,
    async stop() {
      child.kill('SIGKILL');
      await ended;
    },
  };
}
