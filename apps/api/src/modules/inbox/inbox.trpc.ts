import {
  caseFileSchema,
  inboxPageSchema,
  inboxQuerySchema,
  inboxSummarySchema,
  messageChangeSchema,
  messageIdSchema,
  noteSchema,
  personSchema,
  phoneLeadSchema,
} from '@postern/contracts/inbox';
import * as z from 'zod/mini';
import { adminAction, adminProcedure, router } from '../../http/procedures';

export const inboxRouter = router({
  list: adminProcedure
    .input(inboxQuerySchema)
    .output(inboxPageSchema)
    .query(({ ctx, input }) => ctx.services.inbox.list(input)),
  summary: adminProcedure.output(inboxSummarySchema).query(({ ctx }) => ctx.services.inbox.summary()),
  caseFile: adminProcedure
    .input(messageIdSchema)
    .output(caseFileSchema)
    .query(({ ctx, input }) => ctx.services.inbox.caseFile(input.id)),

  change: adminAction
    .input(messageChangeSchema)
    .mutation(({ ctx, input }) => ctx.services.casework.change(input)),
  addNote: adminAction
    .input(noteSchema)
    .mutation(({ ctx, input }) => ctx.services.casework.addNote(input.id, input.text)),
  removeNote: adminAction
    .input(messageIdSchema)
    .mutation(({ ctx, input }) => ctx.services.casework.removeNote(input.id)),
  addPhoneLead: adminProcedure
    .input(phoneLeadSchema)
    .output(z.int())
    .mutation(({ ctx, input }) => ctx.services.casework.addPhoneLead(input)),
  delete: adminAction
    .input(messageIdSchema)
    .mutation(({ ctx, input }) => ctx.services.privacy.deleteMessage(input.id)),
});

// All are mutations, so that the address travels in a body and never in a URL, which a proxy would log.
const aboutPerson = adminProcedure.input(personSchema);

export const privacyRouter = router({
  count: aboutPerson.output(z.int()).mutation(({ ctx, input }) => ctx.services.privacy.count(input.email)),
  export: aboutPerson
    .output(z.string())
    .mutation(({ ctx, input }) => ctx.services.privacy.export(input.email)),
  erase: aboutPerson.output(z.int()).mutation(({ ctx, input }) => ctx.services.privacy.erase(input.email)),
});
