import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from './lib/prepare.js';
import { asTyped } from './lib/as-typed.js';
import { root } from './lib/workspace.js';

build();
asTyped();
// In this process and not a child, so that signals and the exit code need no forwarding.
await import(pathToFileURL(join(root, 'apps/api/dist/postern.js')).href);
