import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, run, runAside } from './workspace.js';

/**
 * Does a step unless it last succeeded with the same inputs.
 * @param {string} stampFile where the inputs of the last success are noted
 * @param {() => string} inputs
 * @param {() => void} step
 * @returns {void}
 */
function unlessCurrent(stampFile, inputs, step) {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === inputs()) return;
  rmSync(stampFile, { force: true });
  step();
  writeFileSync(stampFile, inputs());
}

/** @returns {string} */
function installInputs() {
  const manifests = ['apps', 'packages'].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => join(group, name, 'package.json')),
  );
  const hash = createHash('sha256').update(`${root} ${process.platform} ${process.arch}`);
  for (const file of ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml', ...manifests]) {
    if (existsSync(join(root, file))) hash.update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/** @returns {void} */
export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Postern needs Node 20.19 or later, and this is ${process.version}.`);
  }
  unlessCurrent(join(root, 'node_modules/.postern-install'), installInputs, () => {
    /** @type {{ packageManager: string }} */
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    console.error('Installing dependencies...');
    // The build needs the development dependencies even where NODE_ENV says production.
    if (!runAside('npx', ['-y', packageManager, 'install', '--prod=false'])) {
      fail('Installing failed: see the output above.');
    }
  });
}

/** @returns {string} Turborepo's hash of every build task, and which outputs exist */
function buildInputs() {
  const plan = run('turbo', ['run', 'build', '--dry=json'], { stdio: 'pipe', maxBuffer: Infinity });
  if (plan.status !== 0) fail(`Turborepo could not plan the build: ${plan.error?.message ?? plan.stderr}`);
  /** @type {{ tasks: { hash: string, directory: string }[] }} */
  const { tasks } = JSON.parse(String(plan.stdout));
  return tasks.map((task) => `${task.hash} ${existsSync(join(root, task.directory, 'dist'))}`).join('\n');
}

/**
 * Even a cache hit makes Turborepo write its outputs again, under a server that may be reading them,
 * so it only runs when a hash has changed.
 * @returns {void}
 */
export function build() {
  install();
  unlessCurrent(join(root, 'node_modules/.postern-build'), buildInputs, () => {
    console.error('Building...');
    if (!runAside('turbo', ['run', 'build', '--output-logs=errors-only'])) {
      fail('The build failed: see the output above.');
    }
  });
}
