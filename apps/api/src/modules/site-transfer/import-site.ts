import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Patches } from '@postern/content/sections';
import { filePath } from '@postern/contracts/site-paths';
import type { Config } from '../../platform/config';
import { SetupError } from '../../platform/errors';
import { requireRoomForServices } from '../copy/section-store.service';
import type { FileFacts } from '../files/file.service';
import { describeBrokenLinks } from './broken-links';
import { ImportPlan } from './import-plan';
import { SiteFolder } from './site-folder';
import type { Sources } from './sources';

export interface ImportReport {
  /** If there is one, nothing was changed. */
  readonly problems: readonly string[];
  readonly changes: readonly string[];
  readonly notes: readonly string[];
}

function describeChanges({ sections, claims, pages, files, redirects }: ImportPlan): string[] {
  const count = (number: number): string => (number === 1 ? '1 change' : `${number} changes`);
  return [
    ...sections.map(({ name, changeCount }) => `section   ${name}: ${count(changeCount)}`),
    ...claims.map(({ id, isOn }) => `claim     ${id}: ${isOn ? 'on' : 'off'}`),
    ...pages.map(
      ({ id, page }) =>
        `page      ${page.fields.slug}: ${id ? 'replaced' : 'added'}${page.isDraft ? ', as a draft' : ''}`,
    ),
    ...files.map(({ name, isNew }) => `file      ${filePath(name)}: ${isNew ? 'added' : 'replaced'}`),
    ...redirects.map(({ from, to }) => `redirect  ${from} -> ${to}`),
  ];
}

/** Makes every change in one transaction. */
async function apply(sources: Sources, plan: ImportPlan, patches: Patches): Promise<void> {
  const { claims, contentVersion, files, images, ownPages, redirects, sections } = sources;
  const uploads = plan.files.map((file) => ({ id: randomUUID(), file }));
  try {
    const uploaded: FileFacts[] = [];
    for (const { id, file } of uploads)
      uploaded.push(await sources.fileImports.upload(id, file.name, file.path));
    await contentVersion.change(async (tx) => {
      if (!isDeepStrictEqual(await sections.readPatches('published', tx), patches))
        throw new SetupError('The site was edited during the import, so nothing was changed. Run it again.');
      for (const image of plan.imageLoader.converted.values()) await images.insert(tx, image);
      for (const { name, value } of plan.sections) await sections.publish(tx, name, value, 'import');
      for (const claim of plan.claims) await claims.store(tx, claim);
      for (const { id, page, facts } of plan.pages) await ownPages.store(tx, id, page, facts);
      for (const file of uploaded) await files.publish(tx, file);
      await redirects.store(tx, plan.redirects);
    });
  } finally {
    // This also deletes the files that were replaced. If it fails, the server does it later.
    await files.abandon(uploads.map(({ id }) => id)).catch(() => undefined);
  }
}

export async function importSite(
  sources: Sources,
  overrides: Config['brand'],
  path: string,
  isDryRun = false,
): Promise<ImportReport> {
  const folder = await SiteFolder.open(path);
  const patches = await sources.sections.readPatches('published');
  const plan = new ImportPlan(folder, sources, await sources.ownPages.listAll(), patches, overrides);
  await plan.read();
  if (plan.readCount === 0)
    throw new SetupError(`${path} holds no part of a site. Run "site export" to see what it takes.`);
  if (plan.problems.lines.length > 0) return { problems: plan.problems.lines, changes: [], notes: [] };
  requireRoomForServices(plan.sectionReader.withAddedServices());

  const drafts = await sources.sections.readPatches('drafts');
  const withDraft = plan.sections.filter(({ name }) => !isDeepStrictEqual(drafts[name], patches[name]));
  const draftNotes = withDraft.map(
    ({ name }) => `${name} has a draft in the admin. Publishing that would undo this import's changes to it.`,
  );
  const changes = describeChanges(plan);
  const linkNotes = await describeBrokenLinks(sources, plan);
  if (changes.length > 0 && !isDryRun) await apply(sources, plan, patches);
  return { problems: [], changes, notes: [...plan.notes, ...draftNotes, ...linkNotes] };
}
