import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Values } from '@postern/content/field';
import { listSectionNames, readSection } from '@postern/content/sections';
import { pathOfSlug } from '@postern/contracts/site-paths';
import { findMediaPaths } from '@postern/markdown/media-paths';
import type { Config } from '../../platform/config';
import { errorCode, SetupError } from '../../platform/errors';
import { hashFile } from '../files/file-import.service';
import { imageHashOf } from '../media/image.service';
import type { StoredPage } from '../posts/page.service';
import { formatClaims } from './claims-file';
import { formatTable } from './csv-file';
import { formatPage, toPageName } from './page-file';
import { listEntries } from './site-folder';
import type { Sources } from './sources';
import { formatList, listTables, redirectTable } from './tables';
import { formatYaml } from './yaml-file';

interface Output {
  readonly hash: string;
  readonly read: () => string | Buffer | AsyncIterable<Uint8Array>;
}

function toOutput(content: string | Buffer): Output {
  return { hash: createHash('sha256').update(content).digest('hex'), read: () => content };
}

async function formatSections(
  { sections }: Sources,
  overrides: Config['brand'],
): Promise<Map<string, string>> {
  const patches = await sections.readPatches('published');
  const texts = new Map<string, string>();
  for (const name of listSectionNames(patches)) {
    const value = { ...readSection(name, patches), ...(name === 'brand' && overrides) };
    if (name === 'people' || name === 'publications') {
      const { [name]: items, ...words } = value as Values;
      texts.set(`${name}.csv`, formatList(listTables[name], items as Values[]));
      if (Object.keys(words).length > 0) texts.set(`${name}.yaml`, formatYaml(words));
    } else {
      texts.set(`${name}.yaml`, formatYaml(value));
    }
  }
  return texts;
}

function addPages(texts: Map<string, string>, pages: readonly StoredPage[], notes: string[]): void {
  for (const page of pages) {
    const { slug, title } = page.fields;
    if (pages.find(({ fields }) => fields.slug === slug) !== page) {
      notes.push(`The draft "${title}" is left out, because another page has its path ${slug}.`);
      continue;
    }
    if (page.hasChanges)
      notes.push(`"${title}" is exported as it is published, without the edits that wait for Update.`);
    const stem = `pages/${toPageName(slug)}`;
    let name = `${stem}.md`;
    for (let number = 2; texts.has(name); number++) name = `${stem}-${number}.md`;
    texts.set(name, formatPage(page));
  }
}

/** The old paths of a page that has moved become redirects, so that they work on another installation too. */
async function formatRedirects({ redirects }: Sources, pages: readonly StoredPage[]): Promise<string> {
  const moved = pages.flatMap(({ oldPaths, fields, isDraft }) =>
    isDraft ? [] : oldPaths.map((from) => [from, pathOfSlug(fields.slug)] as const),
  );
  const targets = new Map([...moved, ...(await redirects.list()).map(({ from, to }) => [from, to] as const)]);
  const rows = [...targets]
    .map(([from, to]) => ({ from, to }))
    .sort((one, other) => (one.from < other.from ? -1 : 1));
  return formatTable(redirectTable.columns, rows);
}

async function listOutputs(
  sources: Sources,
  overrides: Config['brand'],
  notes: string[],
): Promise<Map<string, Output>> {
  const { claims, files, images, ownPages } = sources;
  const pages = await ownPages.listAll();
  const texts = await formatSections(sources, overrides);
  addPages(texts, pages, notes);
  texts.set('claims.yaml', formatClaims(await claims.list()));
  texts.set('redirects.csv', await formatRedirects(sources, pages));
  const outputs = new Map([...texts].map(([name, text]) => [name, toOutput(text)]));
  for (const hash of findMediaPaths([...texts.values()].join('\n')).map(imageHashOf)) {
    const bytes = await images.bytes(hash);
    if (bytes) outputs.set(`media/${hash}.webp`, toOutput(bytes));
  }
  for (const { id, name, size, hash, isPublic } of await files.list()) {
    if (isPublic) outputs.set(`files/${name}`, { hash, read: () => files.read(id, 0, size - 1) });
  }
  return outputs;
}

async function describeLeftover({ files }: Sources, entry: string): Promise<string> {
  const isPrivate = entry.startsWith('files/') && (await files.find(entry.slice('files/'.length)));
  return isPrivate
    ? `${entry} is private on the site. Delete it from this folder, because an import refuses it.`
    : `${entry} is not part of the site. Delete it, or an import will add it.`;
}

/**
 * Writes the published site to a folder. A file that is there and differs is replaced only with `force`, because it
 * may hold edits that were never imported.
 * @returns the lines of the report
 */
export async function exportSite(
  sources: Sources,
  overrides: Config['brand'],
  folder: string,
  force = false,
): Promise<string[]> {
  const notes: string[] = [];
  const outputs = await listOutputs(sources, overrides, notes);
  try {
    await mkdir(folder, { recursive: true });
    const existing = await listEntries(folder);
    const differing = [];
    for (const name of existing) {
      const output = outputs.get(name);
      if (output && output.hash !== (await hashFile(join(folder, name)))) differing.push(name);
      if (!output && name.includes('/')) notes.push(await describeLeftover(sources, name));
    }
    if (differing.length > 0 && !force) {
      const others = differing.length > 1 ? ` and ${differing.length - 1} more` : '';
      throw new SetupError(
        `${join(folder, differing[0] ?? '')}${others} would be overwritten. Name a new folder, or add --force.`,
      );
    }
    for (const [name, { read }] of outputs) {
      if (existing.includes(name) && !differing.includes(name)) continue;
      const path = join(folder, name);
      await mkdir(dirname(path), { recursive: true });
      // A link is replaced, and not written through.
      await rm(path, { force: true });
      await writeFile(path, read());
    }
  } catch (error) {
    if (!errorCode(error)) throw error;
    throw new SetupError(
      `${folder} cannot be written to (${errorCode(error)}). Name a folder that this user can write to.`,
    );
  }
  return [...notes, `Wrote ${outputs.size} files to ${folder}.`];
}
