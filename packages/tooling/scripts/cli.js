import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serveCopyOfWebFiles } from './lib/copy-web-files.js';
import { adaptToNpmRun } from './lib/npm-invocation.js';
import { ensureBuilt } from './lib/prepare.js';
import { root } from './lib/workspace.js';

ensureBuilt();
adaptToNpmRun();
if (['serve', 'demo'].includes(process.argv[2] ?? '')) serveCopyOfWebFiles();
// The command runs in this process and not in a child, so that signals and the exit code need no forwarding.
await import(pathToFileURL(join(root, 'apps/api/dist/postern.js')).href);
