import { build } from 'esbuild';
import { bundleOptions } from './bundle.js';

const options = bundleOptions('src/cli/reference.ts', '.generated/reference');
// The server does not need @fastify/swagger, so it is not among the dependencies that stay outside the bundle.
await build({ ...options, external: [...(options.external ?? []), '@fastify/swagger'] });
await import(new URL('../.generated/reference/postern.js', import.meta.url).href);
