import {
  invitationSchema,
  invitedSchema,
  meSchema,
  personChangeSchema,
  personIdSchema,
  personSchema,
} from '@postern/contracts/team';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { TeamService } from './team.service';

const procedure = needs('team');
const action = procedure.output(nothing);

export const teamRouters = defineRouters(({ team }: { team: TeamService }) => ({
  team: router({
    me: needs('account')
      .output(meSchema)
      .query(({ ctx }) => team.describe(ctx.actor)),
    list: procedure.output(z.array(personSchema)).query(() => team.list()),
    invite: procedure
      .input(invitationSchema)
      .output(invitedSchema)
      .mutation(({ ctx, input }) => team.invite(input, ctx.sessionId)),
    change: action.input(personChangeSchema).mutation(({ ctx, input }) => team.change(input, ctx.sessionId)),
    remove: action.input(personIdSchema).mutation(({ ctx, input }) => team.remove(input, ctx.sessionId)),
  }),
}));
