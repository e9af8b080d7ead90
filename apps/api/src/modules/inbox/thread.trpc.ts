import { messageIdSchema } from '@postern/contracts/inbox';
import { scopeLinkSchema } from '@postern/contracts/scope';
import {
  copiesSchema,
  correctionSchema,
  entryDeletionSchema,
  entryIdSchema,
  fileDeletionSchema,
  newParticipantSchema,
  participantIdSchema,
  threadPageSchema,
  threadQuerySchema,
} from '@postern/contracts/thread';
import * as z from 'zod/mini';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { DeletionService } from './thread/deletion.service';
import type { ParticipantService } from './thread/participant.service';
import type { ReplyService } from './thread/reply.service';
import type { ScopeLinkService } from './intake/scope-link.service';
import type { ThreadService } from './thread/thread.service';

interface Services {
  readonly deletions: DeletionService;
  readonly participants: ParticipantService;
  readonly replies: ReplyService;
  readonly scopeLinks: ScopeLinkService;
  readonly threads: ThreadService;
}

/** The services leave out the messages that a person may not read. */
const procedure = needs('inquiries');
const action = procedure.output(nothing);
const deletion = needs('erasure').output(nothing);

export const threadRouters = defineRouters(
  ({ deletions, participants, replies, scopeLinks, threads }: Services) => ({
    thread: router({
      entries: procedure
        .input(threadQuerySchema)
        .output(threadPageSchema)
        .query(({ ctx, input }) => threads.listEntries(input, ctx.actor)),
      wholeText: procedure
        .input(entryIdSchema)
        .output(z.string())
        .query(({ ctx, input }) => threads.readWholeText(input.id, input.entryId, ctx.actor)),

      createScopeLinks: procedure
        .input(messageIdSchema)
        .output(z.array(scopeLinkSchema))
        .mutation(({ ctx, input }) => scopeLinks.createLinks(input.id, ctx.actor)),

      retry: action.input(copiesSchema).mutation(({ ctx, input }) => replies.retry(input, ctx.actor)),
      cancel: action.input(copiesSchema).mutation(({ ctx, input }) => replies.cancel(input, ctx.actor)),
      correct: action.input(correctionSchema).mutation(({ ctx, input }) => replies.correct(input, ctx.actor)),

      addParticipant: action
        .input(newParticipantSchema)
        .mutation(({ ctx, input }) => participants.add(input, ctx.actor)),
      removeParticipant: action
        .input(participantIdSchema)
        .mutation(({ ctx, input }) => participants.remove(input.id, input.participantId, ctx.actor)),

      deleteEntry: deletion
        .input(entryDeletionSchema)
        .mutation(({ ctx, input }) => deletions.deleteEntry(input.id, input.entryId, ctx.actor)),
      deleteFile: deletion
        .input(fileDeletionSchema)
        .mutation(({ ctx, input }) => deletions.deleteFile(input.id, input.fileId, ctx.actor)),
    }),
  }),
);
