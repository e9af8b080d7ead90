import { claimPaths } from '@postern/contracts/claims';
import type { ClaimService } from '../copy/claim.service';
import type { CopyService } from '../copy/copy.service';
import type { SectionStore } from '../copy/section-store.service';
import { defineModule, type Platform } from '../define-module';
import type { OutboxService } from '../outbox/outbox.service';
import { ChecklistService } from './checklist.service';
import { checklistRouters } from './checklist.trpc';
import { ClaimReviewService } from './claim-review.service';

interface Needs {
  readonly claims: ClaimService;
  readonly copy: CopyService;
  readonly outbox: OutboxService;
  readonly sections: SectionStore;
}

/** Leads the owner through the first steps, and keeps the claims in front of them. */
export const checklistModule = defineModule({
  services: ({ db, clock, config }: Platform, { claims, copy, outbox, sections }: Needs) => ({
    checklist: new ChecklistService(config, clock, copy),
    claimReview: new ClaimReviewService(db, config.site.publicUrl, { claims, outbox, sections }),
  }),
  routers: checklistRouters,
  adminPaths: claimPaths,
  jobs: ({ claimReview }) => [
    { name: 'warn of expiring claims', everyMs: 60_000, run: () => claimReview.queueWarnings() },
  ],
});
