import { redirectSchema, redirectSourceSchema } from '@postern/contracts/redirects';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../../http/procedures';
import type { AddressService } from '../services/address.service';

const procedure = needs('site');
const action = procedure.output(nothing);

export const redirectRouters = defineRouters(({ addresses }: { addresses: AddressService }) => ({
  redirects: router({
    list: procedure.output(z.array(redirectSchema)).query(() => addresses.listRedirects()),
    check: procedure
      .input(redirectSchema)
      .output(redirectSchema)
      .query(({ input }) => addresses.checkRedirect(input)),
    add: action.input(redirectSchema).mutation(({ input }) => addresses.addRedirect(input)),
    remove: action.input(redirectSourceSchema).mutation(({ input }) => addresses.removeRedirect(input.from)),
  }),
}));
