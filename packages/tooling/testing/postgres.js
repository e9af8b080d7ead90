import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort } from './free-port.js';
import { isRoot, requireProgram } from './programs.js';

const loopbackOnly = ['listen_addresses=127.0.0.1', 'unix_socket_directories='];

/** These skip the work that protects data from a power cut, and the upkeep that a short-lived database never needs. */
const withoutDurability = ['fsync=off', 'full_page_writes=off', 'autovacuum=off'];

/**
 * @param {string} name such as `psql`
 * @returns {string} the path of that program of PostgreSQL
 */
export function postgresProgram(name) {
  return join(dirname(requireProgram('postgres')), name);
}

/** @returns {{ uid?: number, gid?: number }} another user if this one is root, because PostgreSQL refuses root */
export function findUnprivilegedUser() {
  if (!isRoot) return {};
  const uid = Number(execFileSync('id', ['-u', 'nobody']));
  const gid = Number(execFileSync('id', ['-g', 'nobody']));
  return { uid, gid };
}

/**
 * Starts a throwaway cluster on loopback. `halt` stops it as a crash would, `resume` starts it again, and `stop`
 * removes it for good.
 * @param {{ isDurable?: boolean, tls?: import('./certificates.js').Certificate, login?: string }} [options] a durable
 *   cluster keeps PostgreSQL's default settings. One with a certificate accepts only TLS, and `login` is its method of
 *   authentication. The password is `sample`.
 * @returns {Promise<{ url: string, halt: () => void, resume: () => void, stop: () => void }>}
 */
export async function startPostgres({ isDurable = false, tls = undefined, login = 'trust' } = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'postern-postgres-'));
  const user = findUnprivilegedUser();
  if (user.uid !== undefined && user.gid !== undefined) chownSync(folder, user.uid, user.gid);

  /** @type {(program: string, ...args: string[]) => void} */
  const runProgram = (program, ...args) => {
    execFileSync(postgresProgram(program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });
  };
  const removeFolder = () => rmSync(folder, { recursive: true, force: true });
  const port = await freePort();
  const settings = [
    `port=${port}`,
    `ssl=${Boolean(tls)}`,
    ...loopbackOnly,
    ...(isDurable ? [] : withoutDurability),
  ]
    .map((setting) => `-c ${setting}`)
    .join(' ');
  const resume = () => runProgram('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', settings);
  const halt = () => runProgram('pg_ctl', 'stop', '-w', '-m', 'immediate');
  try {
    writeFileSync(join(folder, 'password'), 'sample', { mode: 0o644 });
    runProgram(
      'initdb',
      '-U',
      'postern',
      '--pwfile=password',
      '-A',
      'trust',
      '-E',
      'UTF8',
      '--no-locale',
      '--no-sync',
    );
    if (tls) {
      const files = {
        'server.key': tls.key,
        'server.crt': tls.cert,
        'pg_hba.conf': `hostssl all all all ${login}`,
      };
      for (const [name, content] of Object.entries(files)) {
        writeFileSync(join(folder, 'data', name), content, { mode: 0o600 });
        chownSync(join(folder, 'data', name), user.uid ?? -1, user.gid ?? -1);
      }
    }
    resume();
  } catch (error) {
    removeFolder();
    throw error;
  }
  return {
    url: `postgres://postern@127.0.0.1:${port}`,
    halt,
    resume,
    stop() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) halt();
      removeFolder();
    },
  };
}
