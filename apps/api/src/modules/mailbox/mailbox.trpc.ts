import { mailboxStatusSchema } from '@postern/contracts/thread';
import { defineRouters, needs, router } from '../../http/procedures';
import type { MailboxService } from './mailbox.service';

export const mailboxRouters = defineRouters(({ mailbox }: { mailbox: MailboxService }) => ({
  mailbox: router({
    status: needs('inquiries')
      .output(mailboxStatusSchema)
      .query(() => mailbox.getStatus()),
  }),
}));
