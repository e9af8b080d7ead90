import { build } from 'esbuild';
import { bundleOptions } from './bundle.js';

const options = bundleOptions('src/cli/reference.ts', '.generated/reference');
// Only this script runs these libraries, so they are not among the dependencies that stay outside the bundle.
const external = [...(options.external ?? []), '@fastify/swagger', 'fastify-type-provider-zod'];
await build({ ...options, external });
await import(new URL('../.generated/reference/postern.js', import.meta.url).href);
