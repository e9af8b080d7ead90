import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'esbuild';
import { bundleOptions, packageFolder } from './bundle.js';

rmSync(join(packageFolder, 'dist'), { recursive: true, force: true });
await build(bundleOptions('src/cli/postern.ts', 'dist'));
