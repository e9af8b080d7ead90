import {
  accountSchema,
  activityPageSchema,
  activityQuerySchema,
  textIdSchema,
  passkeyNameSchema,
  startPageSchema,
} from '@postern/contracts/account';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { AccountService } from './account.service';
import type { Dependencies } from './dependencies';

interface Services extends Dependencies {
  readonly account: AccountService;
}

const procedure = needs('account');
const action = procedure.output(nothing);

export const accountRouters = defineRouters(({ account, activity, sessions }: Services) => ({
  account: router({
    overview: procedure
      .output(accountSchema)
      .query(({ ctx }) => account.getOverview(ctx.actor, ctx.sessionId)),
    activity: procedure
      .input(activityQuerySchema)
      .output(activityPageSchema)
      .query(({ ctx, input }) => activity.list(ctx.actor, input.cursor)),
    renamePasskey: action
      .input(passkeyNameSchema)
      .mutation(({ ctx, input }) => account.renamePasskey(input.id, input.name, ctx.actor)),
    removePasskey: action
      .input(textIdSchema)
      .mutation(({ ctx, input }) => account.removePasskey(input.id, ctx.actor, ctx.sessionId)),
    setStartPage: needs('inquiries')
      .input(startPageSchema)
      .output(nothing)
      .mutation(({ ctx, input }) => account.setStartPage(input.startPage, ctx.actor)),
    endSession: action
      .input(textIdSchema)
      .mutation(({ ctx, input }) => sessions.endByHash(input.id, ctx.actor)),
  }),
}));
