import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, root, run, runToStderr } from './workspace.js';

/**
 * Runs a step, unless its last successful run had the same inputs.
 * @param {string} stampFile records the inputs of the last successful run
 * @param {() => string} hashInputs
 * @param {() => void} step
 * @returns {void}
 */
function runIfInputsChanged(stampFile, hashInputs, step) {
  if (existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hashInputs()) return;
  rmSync(stampFile, { force: true });
  step();
  writeFileSync(stampFile, hashInputs());
}

/** @returns {string} */
function hashInstallInputs() {
  const manifests = ['apps', 'packages'].flatMap((group) =>
    readdirSync(join(root, group)).map((name) => join(group, name, 'package.json')),
  );
  const hash = createHash('sha256').update(`${root} ${process.platform} ${process.arch}`);
  for (const file of ['package.json', 'pnpm-workspace.yaml', 'pnpm-lock.yaml', ...manifests]) {
    if (existsSync(join(root, file))) hash.update(readFileSync(join(root, file)));
  }
  return hash.digest('hex');
}

/**
 * Installs the dependencies, if a manifest or the lockfile has changed.
 * @returns {void}
 */
export function ensureInstalled() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Postern needs Node 20.19 or later, and this is ${process.version}.`);
  }
  runIfInputsChanged(join(root, 'node_modules/.postern-install'), hashInstallInputs, () => {
    /** @type {{ packageManager: string }} */
    const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
    console.error('Installing dependencies...');
    // The build needs the development dependencies even where NODE_ENV says production.
    if (!runToStderr('npx', ['-y', packageManager, 'install', '--prod=false'])) {
      fail('Installing failed: see the output above.');
    }
  });
}

/** @returns {string} Turborepo's hash of every build task, and which outputs exist */
function hashBuildInputs() {
  const plan = run('turbo', ['run', 'build', '--dry=json'], { stdio: 'pipe', maxBuffer: Infinity });
  if (plan.status !== 0) fail(`Turborepo could not plan the build: ${plan.error?.message ?? plan.stderr}`);
  /** @type {{ tasks: { hash: string, directory: string }[] }} */
  const { tasks } = JSON.parse(String(plan.stdout));
  return tasks.map((task) => `${task.hash} ${existsSync(join(root, task.directory, 'dist'))}`).join('\n');
}

/**
 * Installs and builds whatever is out of date. Turborepo is started only when a hash has changed, because even on a
 * cache hit it rewrites its outputs, which a running server may be reading.
 * @returns {void}
 */
export function ensureBuilt() {
  ensureInstalled();
  runIfInputsChanged(join(root, 'node_modules/.postern-build'), hashBuildInputs, () => {
    console.error('Building...');
    // On a cache hit, Turborepo would leave another build's files beside those that it restores.
    for (const app of ['api', 'web'])
      rmSync(join(root, 'apps', app, 'dist'), { recursive: true, force: true });
    if (!runToStderr('turbo', ['run', 'build', '--output-logs=errors-only'])) {
      fail('The build failed: see the output above.');
    }
  });
}
