import { system } from '../../platform/actor';
import { defineModule, type Platform } from '../define-module';
import { pruneJob } from '../job';
import type { OutboxService } from '../outbox/outbox.service';
import type { RenderService } from '../posts/render/render.service';
import { IntakeService, type Dependencies } from './intake.service';
import { mailboxCheck } from './mailbox.doctor';
import { Mailbox, SeenMail, SkippedMail, WaitingMail } from './mailbox.entity';
import { MailboxService } from './mailbox.service';
import { mailboxRouters } from './mailbox.trpc';
import { isSameAddress } from './reading/headers';

interface Needs extends Dependencies {
  readonly outbox: OutboxService;
  readonly render: RenderService;
}

/** Brings answers and new inquiries from an IMAP folder into the inbox, and never changes that folder. */
export const mailboxModule = defineModule({
  entities: [Mailbox, SeenMail, SkippedMail, WaitingMail],
  backup: {
    keptTables: ['mailbox', 'seen_mail', 'skipped_mail', 'waiting_mail'],
    revokeAgain: ({ intake }, revocations) => intake.eraseAgain(revocations),
  },
  services({ db, clock, config }: Platform, needs: Needs) {
    const intake = new IntakeService(db, needs, {
      isFirmMailbox: (address) =>
        [config.mail?.from.address, config.mail?.to].some((own) => isSameAddress(own, address)),
      isOwnMark: (mark) => needs.outbox.isOwnMark(mark),
      publicUrl: config.site.publicUrl,
      render: needs.render,
    });
    const mailbox = new MailboxService(db, clock, config, intake, needs.outbox);
    return { intake, mailbox };
  },
  listensTo: ({ mailbox }) => ({ addressErased: (sender) => mailbox.forget({ sender }, system) }),
  routers: mailboxRouters,
  jobs: ({ mailbox }) => [
    { name: 'fetch mail', everyMs: 5000, run: (stopping) => mailbox.fetch(stopping) },
    pruneJob('skipped mail', mailbox),
  ],
  doctorChecks: [mailboxCheck],
  close: ({ mailbox }) => Promise.resolve(mailbox.close()),
});
