import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { delimiter, dirname, join } from 'node:path';

export const isRoot = process.getuid?.() === 0;

/**
 * @typedef {object} Program
 * @property {string} debianPackage
 * @property {string} [flag] makes the program end at once. By default it is `--version`.
 * @property {() => Iterable<string>} [listFiles] where it may be, best first. By default it is on the PATH.
 * @property {(file: string) => boolean} [isWhole] whether the parts that come with it are there too
 */

/** @type {(...names: string[]) => string[]} Servers are in /usr/sbin, which only root has on the PATH. */
const listOnPath = (...names) =>
  names.flatMap((name) =>
    [...(process.env.PATH ?? '').split(delimiter), '/usr/sbin'].map((folder) => join(folder, name)),
  );

/** @type {(file: string, ...args: string[]) => string | undefined} Gives the output, unless the program fails. */
function tryRun(file, ...args) {
  if (!existsSync(file)) return undefined;
  const { status, stdout } = spawnSync(file, args, { encoding: 'utf8', timeout: 30_000 });
  return status === 0 ? stdout : undefined;
}

/** @type {(...names: string[]) => Iterable<string>} */
function* listChromiums(...names) {
  if (process.env.CHROMIUM_PATH) yield process.env.CHROMIUM_PATH;
  yield* listOnPath(...names);
  yield createRequire(import.meta.url)('playwright-core').chromium.executablePath();
}

/** @returns {string[]} */
function listPostgresFiles() {
  if (process.env.POSTGRES_BIN) return [join(process.env.POSTGRES_BIN, 'initdb')];
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian).sort().reverse() : [];
  const linked = listOnPath('initdb')
    .filter(existsSync)
    .map((file) => realpathSync(file));
  return [...versions.map((version) => join(debian, version, 'bin/initdb')), ...linked];
}

/** @type {(file: string) => boolean} The tests write the settings of Dovecot 2.3, whose IMAP server is a package apart. */
function hasImap(file) {
  const settings = tryRun(file, '-c', '/dev/null', '-a') ?? '';
  const [, folder = ''] = /^libexec_dir = (.*)/m.exec(settings) ?? [];
  return settings.startsWith('# 2.3.') && existsSync(join(folder, 'imap'));
}

const fullChromiums = ['chromium', 'chromium-browser', 'google-chrome'];
const headlessShell = 'chromium-headless-shell';

/** Every outside program that a test uses. */
const programs = /** @satisfies {Record<string, Program>} */ ({
  age: { debianPackage: 'age' },
  'age-keygen': { debianPackage: 'age' },
  caddy: { debianPackage: 'caddy', flag: 'version' },
  // The headless shell has the same engine without windows and menus, and so opens a tab sooner.
  chromium: { debianPackage: headlessShell, listFiles: () => listChromiums(headlessShell, ...fullChromiums) },
  dovecot: { debianPackage: 'dovecot-imapd', isWhole: hasImap },
  firefox: { debianPackage: 'firefox-esr', listFiles: () => listOnPath('firefox-esr', 'firefox') },
  git: { debianPackage: 'git' },
  nginx: { debianPackage: 'nginx', flag: '-v' },
  openssl: { debianPackage: 'openssl', flag: 'version' },
  pgbouncer: { debianPackage: 'pgbouncer' },
  postgres: {
    debianPackage: 'postgresql',
    listFiles: listPostgresFiles,
    isWhole: (file) =>
      ['pg_ctl', 'postgres', 'psql'].every((name) => tryRun(join(dirname(file), name), '--version')),
  },
  prlimit: { debianPackage: 'util-linux' },
  rclone: { debianPackage: 'rclone', flag: 'version' },
  WebKitWebDriver: { debianPackage: 'webkit2gtk-driver', flag: '--help' },
  Xvfb: { debianPackage: 'xvfb', flag: '-help' },
});

/** @typedef {keyof typeof programs} ProgramName */

export const programNames = /** @type {ProgramName[]} */ (Object.keys(programs));

/** @type {(name: ProgramName, files?: Iterable<string>) => string | undefined} */
function findRunning(name, files) {
  /** @type {Program} */
  const { flag = '--version', listFiles = () => listOnPath(name), isWhole = () => true } = programs[name];
  for (const file of files ?? listFiles()) if (tryRun(file, flag) !== undefined && isWhole(file)) return file;
  return undefined;
}

/** @type {Map<ProgramName, string | undefined>} */
const found = new Map();

/**
 * A program is present only if it runs, because a file of its name may be a stub or lack a library.
 * @param {ProgramName} name
 * @returns {string | undefined} its path. For PostgreSQL, that of `initdb`.
 */
export function findProgram(name) {
  if (!found.has(name)) found.set(name, findRunning(name));
  return found.get(name);
}

/**
 * @param {ProgramName[]} names
 * @returns {string[]} the Debian packages of those that are missing
 */
export function listMissingPackages(names) {
  return [...new Set(names.filter((name) => !findProgram(name)).map((name) => programs[name].debianPackage))];
}

/**
 * @param {ProgramName[]} names
 * @returns {string | undefined} what is missing of them and how to install it, if anything is
 */
export function describeMissing(names) {
  const missing = names.filter((name) => !findProgram(name));
  if (missing.length === 0) return undefined;
  return `${new Intl.ListFormat('en').format(missing)} (apt-get install ${listMissingPackages(missing).join(' ')})`;
}

/**
 * @param {ProgramName} name
 * @returns {string} its path
 */
export function requireProgram(name) {
  const file = findProgram(name);
  if (!file) throw new Error(`This needs ${describeMissing([name])}.`);
  return file;
}

/** @returns {string} a full Chromium if there is one, so that benchmarks measure what visitors run */
export function requireFullChromium() {
  return findRunning('chromium', listChromiums(...fullChromiums)) ?? requireProgram('chromium');
}
