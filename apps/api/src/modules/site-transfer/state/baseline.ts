import type { Values } from '@postern/content/field';
import { merge } from '@postern/content/merge';
import { toClaimValues } from '../formats/claims-file';
import { hashPage, namePages } from '../formats/page-file';
import { readSections, type SiteState } from './site-state';

/**
 * Says what a folder held when it was exported or last imported. Where the site differs from this, someone has changed it
 * since. Where the folder differs, its file was edited.
 */
export interface Baseline {
  readonly sections: Map<string, Values>;
  /** Holds each claim's settings by its id. */
  readonly claims: Map<string, Values>;
  /** Holds each page's hash by its id. */
  readonly pages: Map<number, string>;
  /** Holds the id of the page that each file stands for, by the file's name without its folder and extension. */
  readonly pageIds: Map<string, number>;
  /** Holds each file's hash by its name. */
  readonly files: Map<string, string>;
  /** Holds those of `files` that were taken from the site, and that the folder may never have held. */
  readonly assumedFiles: Map<string, string>;
  /** Holds each redirect's target by the key of its source. */
  readonly redirects: Map<string, string>;
}

/** Gives the baseline of an export of this site. */
export function toBaseline({ patches, claims, pages, files, redirects }: SiteState): Baseline {
  return {
    sections: readSections(patches),
    claims: new Map(claims.map((claim) => [claim.id, toClaimValues(claim)])),
    pages: new Map(pages.map((page) => [page.id, hashPage(page)])),
    pageIds: new Map([...namePages(pages)].map(([name, { id }]) => [name, id])),
    files: new Map(files.map(({ name, hash }) => [name, hash])),
    assumedFiles: new Map(),
    redirects: new Map([...redirects].map(([key, { to }]) => [key, to])),
  };
}

/**
 * Gives the baseline of a folder that this site has no record of. The site is taken to be unchanged since, except that a
 * claim which is off may have been switched off since.
 */
function assumeBaseline(site: SiteState): Baseline {
  const baseline = toBaseline({ ...site, claims: site.claims.map((claim) => ({ ...claim, isOn: true })) });
  return { ...baseline, assumedFiles: new Map(baseline.files) };
}

/** One thing as the baseline has it, as the folder has it, and as the site has it. */
interface Versions<Version> {
  readonly seen: Version;
  readonly inFolder: Version;
  readonly onSite: Version;
}

/** Decides between a folder and what was changed on the site since, and lists what of the site was kept. */
export class Arbiter {
  readonly kept: string[] = [];

  /** The import's readers bring this up to what the folder now holds. */
  readonly baseline: Baseline;
  readonly isFolderKnown: boolean;

  constructor(
    site: SiteState,
    recorded: Baseline | undefined,
    readonly isForced: boolean,
  ) {
    this.baseline = recorded ? structuredClone(recorded) : assumeBaseline(site);
    this.isFolderKnown = recorded !== undefined;
  }

  /** Says whether to store the folder's version of something that is replaced as a whole. Undefined stands for none. */
  shouldStore(label: string, { seen, inFolder, onSite }: Versions<string | undefined>): boolean {
    if (inFolder === onSite) return false;
    if (this.isForced || onSite === seen) return true;
    const event = onSite === undefined ? 'removed' : seen === undefined ? 'added' : 'changed';
    this.kept.push(`${label} was ${event} on the site`);
    return false;
  }

  /** Lays the folder's edits over the site, field by field. The site wins where both have changed a field. */
  mergeFields({ seen, inFolder, onSite }: Versions<Values>): Values {
    return merge({ seen, mine: inFolder }, onSite, 'stored').value;
  }
}
