import {
  accountSchema,
  activityPageSchema,
  activityQuerySchema,
  textIdSchema,
  passkeyNameSchema,
} from '@postern/contracts/account';
import { adminAction, adminProcedure, defineRouters, router } from '../../http/procedures';
import type { AccountService } from './account.service';
import type { SessionService } from './session.service';

interface Services {
  readonly account: AccountService;
  readonly sessions: SessionService;
}

export const accountRouters = defineRouters(({ account, sessions }: Services) => ({
  account: router({
    overview: adminProcedure.output(accountSchema).query(({ ctx }) => account.getOverview(ctx.sessionId)),
    activity: adminProcedure
      .input(activityQuerySchema)
      .output(activityPageSchema)
      .query(({ input }) => account.listActivity(input.cursor)),
    renamePasskey: adminAction
      .input(passkeyNameSchema)
      .mutation(({ input }) => account.renamePasskey(input.id, input.name)),
    removePasskey: adminAction
      .input(textIdSchema)
      .mutation(({ ctx, input }) => account.removePasskey(input.id, ctx.sessionId)),
    endSession: adminAction.input(textIdSchema).mutation(({ input }) => sessions.endByHash(input.id)),
  }),
}));
