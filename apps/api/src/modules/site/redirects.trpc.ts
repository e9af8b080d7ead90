import { redirectSchema, redirectSourceSchema } from '@postern/contracts/redirects';
import * as z from 'zod/mini';
import { adminAction, adminProcedure, defineRouters, router } from '../../http/procedures';
import type { AddressService } from './address.service';

export const redirectRouters = defineRouters(({ addresses }: { addresses: AddressService }) => ({
  redirects: router({
    list: adminProcedure.output(z.array(redirectSchema)).query(() => addresses.listRedirects()),
    add: adminAction.input(redirectSchema).mutation(({ input }) => addresses.addRedirect(input)),
    remove: adminAction
      .input(redirectSourceSchema)
      .mutation(({ input }) => addresses.removeRedirect(input.from)),
  }),
}));
