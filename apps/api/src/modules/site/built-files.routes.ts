import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join, relative, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Renderer } from '@postern/contracts/site';
import type { FastifyInstance } from 'fastify';
import { SetupError } from '../../platform/errors';
import { open } from '../../http/access';
import { representation, sendRepresentation } from '../../http/prepared-response';
import type { Site } from '../../http/web-app';

const mediaTypes: Readonly<Record<string, string>> = {
  '.css': 'text/css; charset=utf-8',
  '.ico': 'image/x-icon',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript; charset=utf-8',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.webp': 'image/webp',
  '.woff2': 'font/woff2',
};

/** The files are few and small. Held in memory, they still match the pages when a new build replaces the folder. */
async function serveFolder(scope: FastifyInstance, folder: string): Promise<void> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = new Set(
    entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name)),
  );
  const read = async (file: string): Promise<Buffer | undefined> =>
    files.has(file) ? readFile(file) : undefined;

  for (const file of files) {
    const type = mediaTypes[extname(file)];
    if (!type) continue;
    const path = `/${relative(folder, file).replaceAll(sep, '/')}`;
    // The name of an asset holds a hash of its content.
    const caching = path.startsWith('/assets/')
      ? 'public, max-age=31536000, immutable'
      : 'public, max-age=86400';
    const bodies = {
      identity: await readFile(file),
      br: await read(`${file}.br`),
      gzip: await read(`${file}.gz`),
    };
    const content = representation(type, caching, bodies);
    scope.get(path, open, (request, reply) => sendRepresentation(request, reply, content));
  }
}

export async function loadBuiltSite(folder: string): Promise<Site> {
  const entry = join(folder, 'server/renderer.js');
  if (!existsSync(entry))
    throw new SetupError(`The site is not built: ${entry} is missing. Run "npm run build".`);
  const { renderer } = (await import(pathToFileURL(entry).href)) as { renderer: Renderer };
  return { renderer, cachePages: true, serveFiles: (scope) => serveFolder(scope, join(folder, 'client')) };
}
