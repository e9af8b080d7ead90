import { build } from 'esbuild';
import { bundleOptions } from './bundle.js';

await build(bundleOptions('src/cli/reference.ts', '.generated/reference'));
await import(new URL('../.generated/reference/postern.js', import.meta.url).href);
