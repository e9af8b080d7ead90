import { claims as definitions, type Claim } from '@postern/content/claims';
import { isSame } from '@postern/content/patch';
import { readWithoutClaims, verbatimSections } from '@postern/content/resolve';
import { listSectionNames, readSection } from '@postern/content/sections';
import {
  claimPaths,
  type ClaimChange,
  type ClaimStatus,
  type ClaimWithPlaces,
} from '@postern/contracts/claims';
import { sectionEditorPath } from '@postern/contracts/copy-editor';
import { editorPath } from '@postern/contracts/editor';
import type { Database } from '../../db/database';
import type { Actor } from '../../platform/actor';
import type { ClaimService } from '../copy/claim.service';
import { labelOf, type SectionStore } from '../copy/section-store.service';
import type { NotificationContent, OutboxService } from '../outbox/outbox.service';
import type { PageService } from '../posts/page.service';

interface Dependencies {
  readonly claims: ClaimService;
  readonly outbox: OutboxService;
  readonly ownPages: PageService;
  readonly sections: SectionStore;
}

function buildWarning(
  { id, statement, state, expiresOn, evidenceUrl }: ClaimStatus,
  url: string,
): NotificationContent {
  const hasExpired = state === 'expired';
  const headline = hasExpired ? `The claim ${id} has expired` : `The claim ${id} expires after ${expiresOn}`;
  const outcome = hasExpired ? 'It has left the site.' : 'After that day it leaves the site by itself.';
  const evidence = evidenceUrl ? `Its evidence: ${evidenceUrl}\n` : '';
  return {
    type: hasExpired ? 'claim.expired' : 'claim.expiring',
    label: headline,
    mail: {
      subject: headline,
      text: `"${statement}"\n\n${outcome} If it is still true, give it a new date: ${url}\n${evidence}`,
    },
    webhook: { text: `${headline}: ${url}`, data: { id, url, expiresOn } },
  };
}

/** Some patterns look far ahead, which would be slow in a page of a megabyte. */
function mentions({ pattern }: Claim, text: string): boolean {
  return (text.match(/[^\n]{1,2000}/g) ?? []).some((part) => pattern.test(part));
}

/** Shows the owner where each claim is made, and warns them of its expiry. */
export class ClaimReviewService {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  async list(): Promise<ClaimWithPlaces[]> {
    const { claims, ownPages, sections } = this.deps;
    const patches = await sections.readPatches('published');
    const all = listSectionNames(patches).map((name) => ({
      name,
      value: readSection(name, patches),
      place: { label: labelOf(name, patches), path: sectionEditorPath(name) },
    }));
    const verbatim = [
      ...all
        .filter(({ name }) => verbatimSections.includes(name))
        .map(({ value, place }) => ({ text: JSON.stringify(value, null, 1), place })),
      ...(await ownPages.listAll())
        .filter(({ isDraft }) => !isDraft)
        .map(({ id, fields }) => ({
          text: `${fields.title}\n${fields.content}`,
          place: { label: fields.title, path: editorPath(id, true) },
        })),
    ];
    return (await claims.list()).map((status) => {
      const claim = definitions.filter(({ id }) => id === status.id);
      return {
        ...status,
        places: all
          .filter(({ name, value }) => !isSame(readWithoutClaims(name, patches, claim), value))
          .map(({ place }) => place),
        mentions: verbatim
          .filter(({ text }) => claim.some((one) => mentions(one, text)))
          .map(({ place }) => place),
      };
    });
  }

  change(change: ClaimChange, actor: Actor): Promise<void> {
    return this.deps.claims.change(change, actor);
  }

  /** Tells the owner once when an expiry comes near, and once when it has passed. */
  async queueWarnings(): Promise<void> {
    const { claims, outbox } = this.deps;
    if (outbox.transports.size === 0 || (await this.db.read((em) => claims.findDueWarnings(em))).length === 0)
      return;
    await this.db.write(async (tx) => {
      await this.db.lock(tx, 'claim warnings');
      for (const status of await claims.findDueWarnings(tx)) {
        outbox.enqueue(tx, buildWarning(status, this.publicUrl + claimPaths.claims));
        await claims.markWarned(tx, status);
      }
    });
  }
}
