import {
  messagePageSchema,
  inboxPageSchema,
  inboxQuerySchema,
  inboxSummarySchema,
  messageChangeSchema,
  messageIdSchema,
  noteSchema,
  privacyRequestSchema,
  privacyLookupSchema,
  phoneLeadSchema,
  undoMoveSchema,
} from '@postern/contracts/inbox';
import {
  bulkRequestSchema,
  bulkResultSchema,
  countRequestSchema,
  matchingCountSchema,
} from '@postern/contracts/inbox-bulk';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { BulkService } from './bulk.service';
import type { InboxService } from './inbox.service';
import type { PrivacyService } from './privacy.service';
import type { TriageService } from './triage.service';

interface Services {
  readonly triage: TriageService;
  readonly inbox: InboxService;
  readonly privacy: PrivacyService;
  readonly bulk: BulkService;
}

/** The services leave out reports for a person who may not read them. */
const procedure = needs('inquiries');
const action = procedure.output(nothing);

// Each privacy procedure is a mutation, which tRPC accepts only by POST. That keeps the email address out of
// URLs, which a proxy would log.
const privacyProcedure = needs('erasure').input(privacyRequestSchema);

export const inboxRouters = defineRouters(({ triage, inbox, privacy, bulk }: Services) => ({
  inbox: router({
    list: procedure
      .input(inboxQuerySchema)
      .output(inboxPageSchema)
      .query(({ ctx, input }) => inbox.list(input, ctx.actor)),
    summary: procedure.output(inboxSummarySchema).query(({ ctx }) => inbox.getSummary(ctx.actor)),
    caseFile: procedure
      .input(messageIdSchema)
      .output(messagePageSchema)
      .query(({ ctx, input }) => inbox.getDetails(input.id, ctx.actor)),

    change: action.input(messageChangeSchema).mutation(({ ctx, input }) => triage.change(input, ctx.actor)),
    undoMove: action
      .input(undoMoveSchema)
      .mutation(({ ctx, input }) => triage.undoMove(input.id, input.entryId, ctx.actor)),
    addNote: action.input(noteSchema).mutation(({ ctx, input }) => triage.addNote(input, ctx.actor)),
    removeNote: action
      .input(messageIdSchema)
      .mutation(({ ctx, input }) => triage.removeNote(input.id, ctx.actor)),
    addPhoneLead: procedure
      .input(phoneLeadSchema)
      .output(z.int())
      .mutation(({ ctx, input }) => triage.addPhoneLead(input, ctx.actor)),
    delete: needs('erasure')
      .output(nothing)
      .input(messageIdSchema)
      .mutation(({ ctx, input }) => privacy.deleteMessage(input.id, ctx.actor)),

    countMatching: procedure
      .input(countRequestSchema)
      .output(matchingCountSchema)
      .query(({ ctx, input }) => bulk.count(input, ctx.actor)),
    bulk: procedure
      .input(bulkRequestSchema)
      .output(bulkResultSchema)
      .mutation(({ ctx, input }) => bulk.apply(input, ctx.actor)),
  }),
  privacy: router({
    count: privacyProcedure.output(z.int()).mutation(({ input }) => privacy.count(input.email)),
    lookUp: privacyProcedure.output(privacyLookupSchema).mutation(({ input }) => privacy.lookUp(input.email)),
    export: privacyProcedure
      .output(z.string())
      .mutation(({ ctx, input }) => privacy.export(input.email, ctx.actor)),
    erase: privacyProcedure
      .output(z.int())
      .mutation(({ ctx, input }) => privacy.erase(input.email, ctx.actor)),
  }),
}));
