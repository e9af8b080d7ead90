import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { asTyped } from './lib/as-typed.js';
import { install } from './lib/prepare.js';
import { root } from './lib/workspace.js';

install();
asTyped();
await import(pathToFileURL(join(root, 'apps/api/scripts/dev.js')).href);
