import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { adaptToNpmRun } from './lib/npm-invocation.js';
import { ensureInstalled } from './lib/prepare.js';
import { root } from './lib/workspace.js';

ensureInstalled();
adaptToNpmRun();
await import(pathToFileURL(join(root, 'apps/api/scripts/dev.js')).href);
