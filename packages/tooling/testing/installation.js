import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../scripts/lib/workspace.js';
import { writeSiteFiles } from './sample-site.js';

/**
 * @typedef {Record<string, string | undefined>} Settings
 * @typedef {{ stdout: string, stderr: string }} Output
 * @typedef {Output & { code: number | null }} Outcome
 * @typedef {{ child: import('node:child_process').ChildProcessWithoutNullStreams, output: Output, ended: Promise<Outcome> }} Launched
 */

const command = join(root, 'apps/api/dist/postern.js');

/** Runs the built `postern` command in a temporary folder, with none of the developer's own settings. */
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
   * Starts a command, and does not wait for it to end.
   * @param {string[]} args
   * @param {Settings} [settings]
   * @param {[string, ...string[]]} [program]
   * @returns {Launched}
   */
  launch(args, settings = {}, [program, ...programArgs] = this.program) {
    const env = { PATH: process.env.PATH, ...this.settings, ...settings };
    const child = spawn(program, [...programArgs, ...args], { cwd: this.folder, env });
    const output = { stdout: '', stderr: '' };
    for (const name of /** @type {const} */ (['stdout', 'stderr'])) {
      child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
    }
    return { child, output, ended: once(child, 'close').then(([code]) => ({ code, ...output })) };
  }

  /**
   * Runs a command to its end.
   * @param {string} args separated by spaces
   * @param {Settings} [settings]
   * @returns {Promise<Outcome>}
   */
  run(args, settings) {
    return this.launch(args.split(' '), settings).ended;
  }

  /**
   * Starts the server, and waits for its first output, which means that it is listening.
   * @param {string} [subcommand]
   * @returns {Promise<void>}
   */
  async start(subcommand = 'serve') {
    const server = this.launch([subcommand]);
    this.server = server;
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
   * @returns {Promise<string>} the one-time sign-in or enrollment link that the command prints
   */
  async link(args = 'admin link') {
    return (await this.run(args)).stdout.trim();
  }

  /**
   * Runs `postern site import` on these files, and throws if it refuses them.
   * @param {Parameters<typeof writeSiteFiles>[1]} files
   * @returns {Promise<void>}
   */
  async importSite(files) {
    const folder = writeSiteFiles(mkdtempSync(join(this.folder, 'site-')), files);
    const { code, stderr } = await this.launch(['site', 'import', folder]).ended;
    if (code !== 0) throw new Error(`The import failed: ${stderr}`);
  }

  /** @returns {Promise<void>} */
  async remove() {
    await this.stop('SIGKILL');
    // The daily backup's process outlives the server by a moment and may still write here, so this retries.
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}
