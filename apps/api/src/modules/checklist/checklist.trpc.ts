import { checklistSchema, claimChangeSchema, claimWithPlacesSchema } from '@postern/contracts/claims';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { ChecklistService } from './checklist.service';
import type { ClaimReviewService } from './claim-review.service';

interface Services {
  readonly checklist: ChecklistService;
  readonly claimReview: ClaimReviewService;
}

const procedure = needs('site');
const action = procedure.output(nothing);

export const checklistRouters = defineRouters(({ checklist, claimReview }: Services) => ({
  checklist: router({ list: procedure.output(checklistSchema).query(() => checklist.list()) }),
  claims: router({
    list: procedure.output(z.array(claimWithPlacesSchema)).query(() => claimReview.list()),
    change: action
      .input(claimChangeSchema)
      .mutation(({ ctx, input }) => claimReview.change(input, ctx.actor)),
  }),
}));
