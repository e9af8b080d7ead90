import {
  clientChoiceSchema,
  clientDetailsSchema,
  clientEditSchema,
  clientPageSchema,
  clientQuerySchema,
  contactEditSchema,
  contactPageSchema,
  contactQuerySchema,
  dealClientSchema,
  dealPageSchema,
  dealQuerySchema,
  newClientSchema,
  newContactSchema,
  renewalSchema,
} from '@postern/contracts/clients';
import { messageIdSchema as idSchema, noteSchema } from '@postern/contracts/inbox';
import { mergeSchema } from '@postern/contracts/lead';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../../http/procedures';
import type { ClientContactService } from './client-contact.service';
import type { ClientDealService } from './client-deal.service';
import type { ClientListService } from './client-list.service';
import type { ClientService } from './client.service';

interface Services {
  readonly clients: ClientService;
  readonly clientContacts: ClientContactService;
  readonly clientDeals: ClientDealService;
  readonly clientList: ClientListService;
}

const procedure = needs('inquiries');
const action = procedure.output(nothing);
const givesId = procedure.output(z.int());

export const clientRouters = defineRouters(
  ({ clients, clientContacts, clientDeals, clientList }: Services) => ({
    clients: router({
      list: procedure
        .input(clientQuerySchema)
        .output(clientPageSchema)
        .query(({ input }) => clientList.list(input)),
      details: procedure
        .input(idSchema)
        .output(clientDetailsSchema)
        .query(({ input }) => clientList.getDetails(input.id)),
      deals: procedure
        .input(dealQuerySchema)
        .output(dealPageSchema)
        .query(({ input }) => clientList.listDeals(input)),
      ofDeal: procedure
        .input(idSchema)
        .output(dealClientSchema)
        .query(({ ctx, input }) => clientDeals.describe(input.id, ctx.actor)),

      add: givesId.input(newClientSchema).mutation(({ input }) => clients.add(input)),
      edit: action.input(clientEditSchema).mutation(({ input }) => clients.edit(input)),
      merge: givesId
        .input(mergeSchema)
        .mutation(({ ctx, input }) => clients.merge(input.id, input.otherId, ctx.actor)),
      delete: needs('erasure')
        .input(idSchema)
        .output(nothing)
        .mutation(({ ctx, input }) => clients.delete(input.id, ctx.actor)),
      addNote: action.input(noteSchema).mutation(({ ctx, input }) => clients.addNote(input, ctx.actor)),
      removeNote: action
        .input(idSchema)
        .mutation(({ ctx, input }) => clients.removeNote(input.id, ctx.actor)),
      choose: action
        .input(clientChoiceSchema)
        .mutation(({ ctx, input }) => clientDeals.choose(input, ctx.actor)),
      startRenewal: givesId
        .input(renewalSchema)
        .mutation(({ ctx, input }) => clientDeals.startRenewal(input, ctx.actor)),
    }),
    contacts: router({
      list: procedure
        .input(contactQuerySchema)
        .output(contactPageSchema)
        .query(({ input }) => clientList.listContacts(input)),
      add: action.input(newContactSchema).mutation(({ input }) => clientContacts.add(input)),
      edit: action.input(contactEditSchema).mutation(({ input }) => clientContacts.edit(input)),
      remove: action.input(idSchema).mutation(({ input }) => clientContacts.remove(input.id)),
    }),
  }),
);
