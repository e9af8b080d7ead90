import { execFileSync } from 'node:child_process';
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { freePort } from './free-port.js';
import { isRoot, onPath } from './programs.js';

const debianFolder = '/usr/lib/postgresql';
const loopbackOnly = ['listen_addresses=127.0.0.1', 'unix_socket_directories='];

/** These skip the work that protects data from a power cut, and the upkeep that a short-lived database never needs. */
const withoutDurability = ['fsync=off', 'full_page_writes=off', 'autovacuum=off'];

/** @returns {string | undefined} the folder that holds PostgreSQL's server programs */
export function findPostgres() {
  const debian = existsSync(debianFolder) ? readdirSync(debianFolder).sort().reverse() : [];
  const folders = process.env.POSTGRES_BIN
    ? [process.env.POSTGRES_BIN]
    : [
        ...debian.map((version) => join(debianFolder, version, 'bin')),
        ...onPath('initdb').map((file) => dirname(realpathSync(file))),
      ];
  return folders.find((folder) =>
    ['initdb', 'pg_ctl', 'postgres'].every((name) => existsSync(join(folder, name))),
  );
}

/**
 * @param {string} cause
 * @returns {string}
 */
export function postgresWarning(cause) {
  const rule = '!'.repeat(80);
  const fix = 'Install it (apt-get install postgresql), or set POSTGRES_BIN to the folder of initdb.';
  return `\n${rule}\nNOT TESTED ON POSTGRESQL: ${cause}.\n${fix}\n${rule}\n`;
}

/** @returns {{ uid?: number, gid?: number }} PostgreSQL refuses to run as root */
function unprivileged() {
  if (!isRoot) return {};
  const [uid, gid] = ['-u', '-g'].map((flag) => Number(execFileSync('id', [flag, 'nobody'])));
  return { uid, gid };
}

/**
 * Starts a throwaway cluster on loopback.
 * @param {{ isDurable?: boolean }} [options] by default it does not wait for the disk
 * @returns {Promise<{ url: string, halt: () => void, resume: () => void, stop: () => void }>}
 */
export async function startPostgres({ isDurable = false } = {}) {
  const bin = findPostgres();
  if (!bin) throw new Error('its binaries were not found');
  const folder = mkdtempSync(join(tmpdir(), 'postern-postgres-'));
  const user = unprivileged();
  if (user.uid !== undefined && user.gid !== undefined) chownSync(folder, user.uid, user.gid);

  /** @type {(program: string, ...args: string[]) => void} */
  const call = (program, ...args) => {
    execFileSync(join(bin, program), ['-D', join(folder, 'data'), ...args], {
      ...user,
      cwd: folder,
      stdio: 'pipe',
    });
  };
  const remove = () => rmSync(folder, { recursive: true, force: true });
  const port = await freePort();
  const settings = [`port=${port}`, ...loopbackOnly, ...(isDurable ? [] : withoutDurability)]
    .map((setting) => `-c ${setting}`)
    .join(' ');
  const resume = () => call('pg_ctl', 'start', '-w', '-l', join(folder, 'log'), '-o', settings);
  const halt = () => call('pg_ctl', 'stop', '-w', '-m', 'immediate');
  try {
    call('initdb', '-U', 'postern', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync');
    resume();
  } catch (error) {
    remove();
    throw error;
  }
  return {
    url: `postgres://postern@127.0.0.1:${port}`,
    halt,
    resume,
    stop() {
      if (existsSync(join(folder, 'data/postmaster.pid'))) halt();
      remove();
    },
  };
}
