import { isTimeZone } from '@postern/contracts/days';
import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { decodeText } from '@postern/contracts/decode-text';
import { isInside } from '../content/asset-finder';
import { describeReadError, ImportError, UnreadablePostError } from '../errors';
import { detectBinaryKind } from '../file-kind';
import { checkSourceSize } from '../limits';
import { normalizeNewlines } from '../lines';
import type { Remark } from '../source';
import { parseData, splitFrontMatter, type Page } from './front-matter';

export const markdownExtension = /\.(mdx?|markdown|mdown|mkdn?)$/i;
export const pageExtension = /\.(mdx?|markdown|mdown|mkdn?|html?)$/i;
export const unsupportedExtension = /\.(adoc|asciidoc|org|rst|textile|rmd|ipynb)$/i;
export const projectDocumentName =
  /(^|\/)(readme|licen[sc]e|changelog|contributing|code_of_conduct|security)(\.\w\w)?\.\w+$/i;

export interface Listing {
  /** The paths are relative to the root, use forward slashes, and are in the same order on every system. */
  readonly files: string[];
  readonly skipped: Remark[];
}

export async function listFiles(root: string, start: string, ignored?: RegExp): Promise<Listing> {
  const listing: Listing = { files: [], skipped: [] };
  async function visit(folder: string): Promise<void> {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch((error: unknown) => {
      listing.skipped.push({ file: folder || '.', message: `The folder ${describeReadError(error)}` });
      return [];
    });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const file = folder ? `${folder}/${entry.name}` : entry.name;
      if (/^(\.|node_modules$|__MACOSX$)/.test(entry.name) || ignored?.test(file)) continue;
      const target = entry.isSymbolicLink() ? await stat(join(root, file)).catch(() => undefined) : undefined;
      if (target?.isDirectory())
        listing.skipped.push({
          file,
          message: 'A link to a folder is not followed. Import that folder itself.',
        });
      else if (entry.isDirectory()) await visit(file);
      else listing.files.push(file);
    }
  }
  await visit(start);
  return listing;
}

async function readText(root: string, file: string): Promise<string> {
  let bytes: Buffer;
  try {
    const path = await realpath(join(root, file));
    if (!isInside(root, path))
      throw new UnreadablePostError('The file is a link that leads out of the folder. Copy it in.');
    const stats = await stat(path);
    if (!stats.isFile()) throw new UnreadablePostError('It is not a regular file.');
    checkSourceSize(stats.size);
    bytes = await readFile(path);
  } catch (error) {
    throw error instanceof UnreadablePostError
      ? error
      : new UnreadablePostError(`The file ${describeReadError(error)}`);
  }
  const kind = detectBinaryKind(bytes);
  if (kind) throw new UnreadablePostError(`The file is ${kind}, not text.`);
  return normalizeNewlines(decodeText(bytes));
}

export async function readPage(root: string, file: string): Promise<Page> {
  const text = await readText(root, file);
  if (text.trim() === '') throw new UnreadablePostError('The file is empty.');
  return splitFrontMatter(text);
}

/** Returns undefined for an unreadable file. Its error is reported later, if the file is read as a post. */
export async function tryReadPage(root: string, file: string): Promise<Page | undefined> {
  return readPage(root, file).catch((error: unknown) => {
    if (error instanceof UnreadablePostError) return undefined;
    throw error;
  });
}

/** Without its settings every old URL of a site would be wrong, so a broken file stops the import. */
export async function readSettings(root: string, file: string): Promise<unknown> {
  const syntax = /\.toml$/i.test(file) ? 'TOML' : /\.json$/i.test(file) ? 'JSON' : 'YAML';
  try {
    return parseData(await readText(root, file), syntax, 'The file');
  } catch (error) {
    if (!(error instanceof UnreadablePostError)) throw error;
    throw new ImportError(`${file}${error.line ? `, line ${error.line}` : ''}: ${error.message}`);
  }
}

export function requireTimeZone(zone: string | undefined): string | undefined {
  if (zone === undefined || isTimeZone(zone)) return zone;
  throw new ImportError(
    `The site's settings name the unknown time zone "${zone}". Write one like America/New_York.`,
  );
}
