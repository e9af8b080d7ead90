import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { adaptToNpmRun } from './lib/npm-invocation.js';
import { ensureBuilt } from './lib/prepare.js';
import { root } from './lib/workspace.js';

ensureBuilt();
adaptToNpmRun();
// The command runs in this process and not in a child, so that signals and the exit code need no forwarding.
await import(pathToFileURL(join(root, 'apps/api/dist/postern.js')).href);
