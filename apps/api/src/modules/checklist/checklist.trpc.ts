import { checklistSchema, claimChangeSchema, claimWithPlacesSchema } from '@postern/contracts/claims';
import * as z from 'zod/mini';
import { adminAction, adminProcedure, defineRouters, router } from '../../http/procedures';
import type { ChecklistService } from './checklist.service';
import type { ClaimReviewService } from './claim-review.service';

interface Services {
  readonly checklist: ChecklistService;
  readonly claimReview: ClaimReviewService;
}

export const checklistRouters = defineRouters(({ checklist, claimReview }: Services) => ({
  checklist: router({ list: adminProcedure.output(checklistSchema).query(() => checklist.list()) }),
  claims: router({
    list: adminProcedure.output(z.array(claimWithPlacesSchema)).query(() => claimReview.list()),
    change: adminAction.input(claimChangeSchema).mutation(({ input }) => claimReview.change(input)),
  }),
}));
