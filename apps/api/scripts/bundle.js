import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const packageFolder = fileURLToPath(new URL('..', import.meta.url));

export const renderWorker = { 'render.worker': 'src/modules/posts/render/render.worker.ts' };

/** @type {{ dependencies: Record<string, string> }} */
const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));

/**
 * Workspace packages are TypeScript source, so they go inside the bundle. Other dependencies stay outside.
 * Node resolves those from the bundle's folder, so this package's manifest also lists the libraries that only
 * the workspace packages import.
 * @param {string} entry
 * @param {string} outdir
 * @returns {import('esbuild').BuildOptions}
 */
export function bundleOptions(entry, outdir) {
  return {
    absWorkingDir: packageFolder,
    entryPoints: {
      postern: entry,
      'sqlite-reader.worker': 'src/db/sqlite/sqlite-reader.worker.js',
      ...renderWorker,
    },
    outdir,
    bundle: true,
    splitting: true,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    // `external` does not see through a package's own `imports`.
    alias: { '#csv-parse': 'csv-parse/sync' },
    external: Object.keys(manifest.dependencies).filter((name) => !name.startsWith('@postern/')),
    logLevel: 'warning',
  };
}
