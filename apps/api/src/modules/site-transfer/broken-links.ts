import { describeDeadLink, type SiteChange } from '@postern/contracts/links';
import { filePath } from '@postern/contracts/site-paths';
import type { ImportPlan } from './import-plan';
import type { Sources } from './sources';

function listChanges({ sections, pages, files, imageLoader, redirects }: ImportPlan): SiteChange[] {
  const images = [...imageLoader.converted.values()].map(({ path }) => path);
  return [
    ...sections.map(({ name, value }): SiteChange => ({ kind: 'publish-section', name, value })),
    ...pages.map(({ id: storedId, page }, index): SiteChange => {
      // A new page has no id yet, so it gets one that no stored page can have.
      const id = storedId ?? -1 - index;
      return page.isDraft ? { kind: 'withdraw-post', id } : { kind: 'publish-post', id, fields: page.fields };
    }),
    ...[...files.map(({ name }) => filePath(name)), ...images].map((path): SiteChange => ({
      kind: 'publish-file',
      path,
    })),
    ...redirects.map((redirect): SiteChange => ({ kind: 'add-redirect', ...redirect })),
  ];
}

/** Gives a note for each link that the import breaks, or adds dead. It must be called before anything is stored. */
export async function describeBrokenLinks({ links }: Sources, plan: ImportPlan): Promise<string[]> {
  const changes = listChanges(plan);
  const broken = changes.length > 0 ? await links.listBrokenBy(changes) : [];
  return broken.map((link) => `This leaves a dead link. ${describeDeadLink(link)}`);
}
