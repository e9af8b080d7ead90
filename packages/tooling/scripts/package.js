// This is the `prepare` script. npm runs it before it packs, and when it installs from a git URL.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureBuilt } from './lib/prepare.js';
import { root } from './lib/workspace.js';

// pnpm also runs this script, during the install that `ensureBuilt` starts. Building then would never end.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  const modules = join(root, 'node_modules');
  // A node_modules that npm made lacks the workspace's packages, so pnpm must install from scratch.
  if (existsSync(join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true });
  // `npm install --global` passes its options down in the environment, where the nested install would obey them.
  for (const name of ['global', 'prefix', 'location', 'dry_run', 'json'])
    process.env[`npm_config_${name}`] = '';
  ensureBuilt();
}
