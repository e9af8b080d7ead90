import { claims as definitions, type Claim } from '@postern/content/claims';
import { describeFirm, listClaimsMade } from '@postern/content/firm';
import { labelOf, listSectionNames } from '@postern/content/sections';
import { claimPaths, editorPath, sectionEditorPath } from '@postern/contracts/admin-paths';
import type { ClaimStatus, ClaimWithPlaces } from '@postern/contracts/claims';
import type { Place } from '@postern/contracts/links';
import type { Database } from '../../db/database';
import type { NotificationContent } from '../../platform/notification';
import { inTimeSlices } from '../../platform/time-slices';
import type { ClaimService } from '../copy/claim.service';
import type { SectionStore } from '../copy/section-store.service';
import type { OutboxService } from '../outbox/outbox.service';
import { streamPageTexts } from '../posts/reading/page-texts.service';

export interface Dependencies {
  readonly claims: ClaimService;
  readonly outbox: OutboxService;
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

/** Lists the claims that a text mentions. Some patterns look far ahead, so a long text is searched in parts. */
async function findMentioned(text: string): Promise<Set<Claim>> {
  const found = new Set<Claim>();
  for await (const [part] of inTimeSlices(text.matchAll(/[^\n]{1,2000}/g))) {
    for (const claim of definitions) if (claim.pattern.test(part)) found.add(claim);
  }
  return found;
}

/** Shows the owner where each claim is made, and warns them of its expiry. */
export class ClaimReviewService {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  async list(): Promise<ClaimWithPlaces[]> {
    const { claims, sections } = this.deps;
    const patches = await sections.readPatches('published');
    const listed = (await claims.list()).map((status): ClaimWithPlaces => ({
      ...status,
      places: [],
      mentions: [],
    }));
    const byId = new Map(listed.map((claim) => [claim.id, claim]));
    const addMentions = async (text: string, place: Place): Promise<void> => {
      for (const { id } of await findMentioned(text)) byId.get(id)?.mentions.push(place);
    };
    const firm = describeFirm(patches, [], {});
    for await (const name of inTimeSlices(listSectionNames(patches))) {
      const place = { label: labelOf(name, patches), path: sectionEditorPath(name) };
      for (const { id } of listClaimsMade(name, patches, firm)) byId.get(id)?.places.push(place);
      await addMentions(JSON.stringify(patches[name] ?? {}, null, 1), place);
    }
    for await (const { id, title, content } of streamPageTexts(this.db))
      await addMentions(`${title}\n${content}`, { label: title, path: editorPath(id, true) });
    return listed;
  }

  /** Tells the owner once when an expiry comes near, and once when it has passed. */
  async queueWarnings(): Promise<void> {
    const { claims, outbox } = this.deps;
    if (
      outbox.channels.transports.size === 0 ||
      (await this.db.read((em) => claims.findDueWarnings(em))).length === 0
    )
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
