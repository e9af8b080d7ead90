import { execFile } from 'node:child_process';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { repository } from './postern';

// npm must behave as it does in a user's shell, so it gets none of the variables that the test runner added.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_user_agent|execpath|command)|TURBO_|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout;

export async function packTarball(folder) {
  const name = await run(repository, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, name.trim());
}

/** Makes a git repository of the files as they are now, committed or not, lets `edit` change them, and gives its URL. */
export async function createGitRepository(folder, edit) {
  const files = (
    await run(repository, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const file of files)
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), join(folder, file));
  edit();
  for (const args of [
    'init',
    'add --all',
    '-c user.name=Sample -c user.email=sample@example.com -c commit.gpgsign=false commit -m Sample',
  ]) {
    await run(folder, 'git', ...args.split(' '));
  }
  return `git+file://${folder}`;
}

/** Installs the package into an installation's folder, in place of any earlier one. */
export async function installPackage(postern, source) {
  writeFileSync(join(postern.folder, 'package.json'), '{}');
  await run(postern.folder, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', source);
  postern.program = [join(postern.folder, 'node_modules/.bin/postern')];
}
