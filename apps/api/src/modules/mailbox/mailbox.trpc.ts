import { messageIdSchema } from '@postern/contracts/inbox';
import { mailboxStatusSchema } from '@postern/contracts/thread';
import { defineRouters, needs, nothing, router } from '../../http/procedures';
import type { MailboxService } from './mailbox.service';

const procedure = needs('inquiries');

export const mailboxRouters = defineRouters(({ mailbox }: { mailbox: MailboxService }) => ({
  mailbox: router({
    status: procedure.output(mailboxStatusSchema).query(({ ctx }) => mailbox.getStatus(ctx.actor)),
    dismiss: procedure
      .input(messageIdSchema)
      .output(nothing)
      .mutation(({ ctx, input }) => mailbox.forget(input, ctx.actor)),
  }),
}));
