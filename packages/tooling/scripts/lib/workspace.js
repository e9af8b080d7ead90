// These scripts run before anything is installed, so they import nothing but Node itself.
import { spawn, spawnSync } from 'node:child_process';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../../../../', import.meta.url));

const toolFolders = [join(root, 'node_modules/.bin'), join(root, 'packages/tooling/node_modules/.bin')];

/**
 * @param {NodeJS.ProcessEnv} [extraEnv]
 * @returns {{ cwd: string, shell: boolean, env: NodeJS.ProcessEnv }} options that start a program in the
 *   repository's root, with the workspace's tools on its PATH
 */
function workspaceOptions(extraEnv) {
  return {
    cwd: root,
    // Windows starts the .cmd wrappers of installed tools only through a shell.
    shell: process.platform === 'win32',
    env: {
      ...process.env,
      PATH: [...toolFolders, process.env.PATH].join(delimiter),
      TURBO_TELEMETRY_DISABLED: '1',
      ...extraEnv,
    },
  };
}

/**
 * Runs a program in the repository's root, and waits for it to end.
 * @param {string} program
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {import('node:child_process').SpawnSyncReturns<string | Buffer>}
 */
export function run(program, args, options = {}) {
  return spawnSync(program, args, { stdio: 'inherit', ...options, ...workspaceOptions(options.env) });
}

/**
 * Runs a program with all its output on stderr, which leaves stdout to the results of the `postern` command.
 * @param {string} program
 * @param {string[]} args
 * @returns {boolean} whether it succeeded
 */
export function runToStderr(program, args) {
  return run(program, args, { stdio: ['ignore', 2, 2] }).status === 0;
}

/**
 * Runs a program and collects its output, so that programs that run at the same time do not mix their lines.
 * @param {string} program
 * @param {string[]} args
 * @returns {Promise<{ succeeded: boolean, output: string }>}
 */
export function runBuffered(program, args) {
  const child = spawn(program, args, { stdio: ['ignore', 'pipe', 'pipe'], ...workspaceOptions() });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  }
  child.on('error', (error) => (output += error.message));
  return new Promise((resolve) => child.on('close', (code) => resolve({ succeeded: code === 0, output })));
}

/**
 * Prints a message and ends the process with a failure.
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
