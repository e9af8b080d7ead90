import { redirectSchema, redirectSourceSchema } from '@postern/contracts/redirects';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../../http/procedures';
import type { SiteServices } from './services.routes';

const procedure = needs('site');
const action = procedure.output(nothing);

export const redirectRouters = defineRouters(({ addresses, redirects }: SiteServices) => ({
  redirects: router({
    list: procedure.output(z.array(redirectSchema)).query(() => redirects.list()),
    check: procedure
      .input(redirectSchema)
      .output(redirectSchema)
      .query(({ input }) => addresses.checkRedirect(input)),
    add: action.input(redirectSchema).mutation(({ input }) => addresses.addRedirect(input)),
    remove: action.input(redirectSourceSchema).mutation(({ input }) => redirects.remove(input.from)),
  }),
}));
