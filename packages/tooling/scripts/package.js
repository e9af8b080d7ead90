// The `prepare` script: npm runs it before it packs, and when it installs from a git URL.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './lib/prepare.js';
import { root } from './lib/workspace.js';

// pnpm runs it too, as a part of the very install that `build` starts.
if (!process.env.npm_config_user_agent?.startsWith('pnpm')) {
  const modules = join(root, 'node_modules');
  // What npm has installed here holds none of the workspace's packages.
  if (existsSync(join(modules, '.package-lock.json'))) rmSync(modules, { recursive: true });
  // A global install would otherwise pass its settings on to the build's own.
  for (const name of ['global', 'prefix', 'location', 'dry_run', 'json'])
    process.env[`npm_config_${name}`] = '';
  build();
}
