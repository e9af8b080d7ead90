// These scripts run before anything is installed, so they import nothing but Node itself.
import { spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../../../', import.meta.url));

/**
 * Runs a program from the repository's root, with the workspace's tools on its PATH.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {import('node:child_process').SpawnSyncReturns<string | Buffer>}
 */
export function run(program, args, options = {}) {
  const tools = [join(root, 'node_modules/.bin'), join(root, 'packages/tooling/node_modules/.bin')];
  return spawnSync(program, args, {
    cwd: root,
    stdio: 'inherit',
    // Windows starts the .cmd wrappers of installed tools only through a shell.
    shell: process.platform === 'win32',
    ...options,
    env: {
      ...process.env,
      PATH: [...tools, process.env.PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: '1',
      ...options.env,
    },
  });
}

/**
 * Like `run`, with all output on stderr, which leaves stdout to the results of the `postern` command.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} whether it succeeded
 */
export function runAside(program, args) {
  return run(program, args, { stdio: ['ignore', 2, 2] }).status === 0;
}

/**
 * @param {string} cause
 * @returns {never}
 */
export function fail(cause) {
  console.error(cause);
  process.exit(1);
}
