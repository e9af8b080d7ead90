import {
  accountSchema,
  activityPageSchema,
  activityQuerySchema,
  keyedSchema,
  passkeyNameSchema,
} from '@postern/contracts/account';
import { adminAction, adminProcedure, router } from '../../http/procedures';

export const accountRouter = router({
  overview: adminProcedure
    .output(accountSchema)
    .query(({ ctx }) => ctx.services.account.overview(ctx.sessionId)),
  activity: adminProcedure
    .input(activityQuerySchema)
    .output(activityPageSchema)
    .query(({ ctx, input }) => ctx.services.activity.list(input.cursor)),
  renamePasskey: adminAction
    .input(passkeyNameSchema)
    .mutation(({ ctx, input }) => ctx.services.account.renamePasskey(input.id, input.name)),
  removePasskey: adminAction
    .input(keyedSchema)
    .mutation(({ ctx, input }) => ctx.services.account.removePasskey(input.id, ctx.sessionId)),
  endSession: adminAction
    .input(keyedSchema)
    .mutation(({ ctx, input }) => ctx.services.sessions.endListed(input.id)),
});
