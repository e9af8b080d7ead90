import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/lib/workspace.js';

/**
 * @typedef {Record<string, string | undefined>} Settings
 * @typedef {{ stdout: string, stderr: string }} Output
 * @typedef {Output & { code: number | null }} Outcome
 * @typedef {{ child: import('node:child_process').ChildProcessWithoutNullStreams, output: Output, ended: Promise<Outcome> }} Launched
 */

const command = join(root, 'apps/api/dist/postern.js');

/** The built command in a temporary folder. It sees none of the developer's own settings. */
export class Installation {
  folder = mkdtempSync(join(tmpdir(), 'postern-'));
  /** @type {[string, ...string[]]} */
  program = [process.execPath, command];
  /** @type {Launched | undefined} */
  server;

  /** @param {Settings & { PORT: string }} settings */
  constructor(settings) {
    this.settings = settings;
    this.url = `http://localhost:${settings.PORT}`;
  }

  /**
   * @param {string[]} args
   * @param {Settings} [settings]
   * @param {[string, ...string[]]} [program]
   * @returns {Launched}
   */
  launch(args, settings = {}, [program, ...first] = this.program) {
    const env = { PATH: process.env.PATH, ...this.settings, ...settings };
    const child = spawn(program, [...first, ...args], { cwd: this.folder, env });
    const output = { stdout: '', stderr: '' };
    for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
  }

  /**
   * @param {string} args separated by spaces
   * @param {Settings} [settings]
   * @returns {Promise<Outcome>}
   */
  run(args, settings) {
    return this.launch(args.split(' '), settings).ended;
  }

  /**
   * @param {string} [name] of the command that serves
   * @returns {Promise<void>}
   */
  async start(name = 'serve') {
    const server = (this.server = this.launch([name]));
    const failed = server.ended.then(({ stderr }) =>
      Promise.reject(new Error(`The server ended: ${stderr}`)),
    );
    await Promise.race([once(server.child.stdout, 'data'), failed]);
  }

  /**
   * @param {NodeJS.Signals} [signal]
   * @returns {Promise<Outcome> | undefined}
   */
  stop(signal = 'SIGTERM') {
    this.server?.child.kill(signal);
    return this.server?.ended;
  }

  /**
   * @param {string} [args]
   * @returns {Promise<string>} a one-time link
   */
  async link(args = 'admin link') {
    return (await this.run(args)).stdout.trim();
  }

  /** @returns {Promise<void>} */
  async remove() {
    await this.stop('SIGKILL');
    // A daily backup ends a moment after its server.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
