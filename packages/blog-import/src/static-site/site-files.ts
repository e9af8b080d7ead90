import { readdir, readFile, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { ImportError } from '../errors';
import { decodeText } from '@postern/contracts/decode-text';
import { isTimeZone } from '../calendar';
import { binaryKind } from '../file-kind';
import { parseData, splitFrontMatter, type Page } from './front-matter';
import { isInside } from '../content/image-finder';
import { cannotRead, checkSourceSize, Unreadable } from '../limits';
import { withLineFeeds } from '../lines';
import type { Remark } from '../source';

export const markdownName = /\.(md|markdown|mdown|mkdn?)$/i;
export const pageName = /\.(md|markdown|mdown|mkdn?|html?)$/i;
export const otherMarkupName = /\.(adoc|asciidoc|org|rst|textile|mdx|rmd|ipynb)$/i;
export const projectNotes =
  /(^|\/)(readme|licen[sc]e|changelog|contributing|code_of_conduct|security)(\.\w\w)?\.\w+$/i;

export interface Listing {
  /** Relative to the root, with forward slashes, in an order that is the same on every system. */
  readonly files: string[];
  readonly skipped: Remark[];
}

export async function listFiles(root: string, start: string, staysOut?: RegExp): Promise<Listing> {
  const listing: Listing = { files: [], skipped: [] };
  async function visit(folder: string): Promise<void> {
    const entries = await readdir(join(root, folder), { withFileTypes: true }).catch((error: unknown) => {
      listing.skipped.push({ file: folder || '.', message: `The folder ${cannotRead(error)}` });
      return [];
    });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const file = folder ? `${folder}/${entry.name}` : entry.name;
      if (/^(\.|node_modules$|__MACOSX$)/.test(entry.name) || staysOut?.test(file)) continue;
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
      throw new Unreadable('The file is a link that leads out of the folder. Copy it in.');
    const stats = await stat(path);
    if (!stats.isFile()) throw new Unreadable('It is not a regular file.');
    checkSourceSize(stats.size);
    bytes = await readFile(path);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(`The file ${cannotRead(error)}`);
  }
  const kind = binaryKind(bytes);
  if (kind) throw new Unreadable(`The file is ${kind}, not text.`);
  return withLineFeeds(decodeText(bytes));
}

export async function readPage(root: string, file: string): Promise<Page> {
  const text = await readText(root, file);
  if (text.trim() === '') throw new Unreadable('The file is empty.');
  return splitFrontMatter(text);
}

/** For a look at a file whose faults are reported when its own turn comes. */
export async function peekPage(root: string, file: string): Promise<Page | undefined> {
  return readPage(root, file).catch((error: unknown) => {
    if (error instanceof Unreadable) return undefined;
    throw error;
  });
}

/** Without its settings every old URL of a site would be wrong, so a broken file stops the import. */
export async function readSettings(root: string, file: string): Promise<unknown> {
  const syntax = /\.toml$/i.test(file) ? 'TOML' : /\.json$/i.test(file) ? 'JSON' : 'YAML';
  try {
    return parseData(await readText(root, file), syntax, 'The file');
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new ImportError(`${file}${error.line ? `, line ${error.line}` : ''}: ${error.message}`);
  }
}

export function checkedZone(zone: string | undefined): string | undefined {
  if (zone === undefined || isTimeZone(zone)) return zone;
  throw new ImportError(
    `The site's settings name the unknown time zone "${zone}". Write one like America/New_York.`,
  );
}
