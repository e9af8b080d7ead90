import {
  inboxPaths,
  libraryPaths,
  messagePath,
  outboxPaths,
  roomPaths,
  threadPaths,
} from '@postern/contracts/admin-paths';
import { addDays, formatDay } from '@postern/contracts/days';
import { warnOfExpiryDays } from '@postern/contracts/files';
import { withId } from '@postern/contracts/thread';
import type { NoticePutOff, NoticeRow } from '@postern/contracts/today';
import { formatCappedCount } from '@postern/contracts/workflow';
import { may, type Actor } from '../../platform/actor';
import type { DailyBackupService } from '../backup/daily-backup.service';
import type { Platform } from '../define-module';
import type { DoctorCheck } from '../doctor-check';
import type { InboxService } from '../inbox/list/inbox.service';
import type { RoomService } from '../inbox/room/room.service';
import type { InboxSettingService } from '../inbox/store/setting.service';
import type { LibraryFileService } from '../library/library-file.service';
import type { MailboxService } from '../mailbox/mailbox.service';
import type { DeliveryLogService } from '../outbox/delivery-log.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { OpenStepService } from '../setup/open-steps.service';

export interface Dependencies {
  readonly dailyBackups: DailyBackupService;
  readonly inbox: InboxService;
  readonly inboxSettings: InboxSettingService;
  readonly libraryFiles: LibraryFileService;
  readonly mailbox: MailboxService;
  readonly openSteps: OpenStepService;
  readonly outbox: OutboxService;
  readonly deliveryLog: DeliveryLogService;
  readonly rooms: RoomService;
}

/** Gives a row if there is a text to tell. */
function toProblem(
  title: string,
  text: string | false | null | undefined,
  path?: string | null,
): NoticeRow[] {
  return text ? [{ group: 'problem', name: title, title, text, path: path ?? null }] : [];
}

/** Lists the rows of Today that are about the installation or a date that is near, or that stand for several mails. */
export class NoticeService {
  constructor(
    private readonly platform: Platform,
    private readonly doctorChecks: readonly DoctorCheck[],
    private readonly deps: Dependencies,
  ) {}

  async list(actor: Actor, today: string): Promise<NoticeRow[]> {
    const mailbox = await this.deps.mailbox.getStatus();
    const rows = [
      ...toProblem('Mail is not being fetched', mailbox?.error, threadPaths.settings),
      ...toProblem('Sent mail is not being read', mailbox?.sentError, threadPaths.settings),
      ...(await this.listClosingRooms()),
      ...(may(actor, 'site') ? await this.listExpiringFiles(today) : []),
      ...(may(actor, 'otherMail') ? await this.listOtherMail(actor) : []),
      ...(may(actor, 'notifications') ? await this.listDeliveries() : []),
      ...(may(actor, 'site') ? await this.listProblems() : []),
    ];
    if (rows.length === 0) return rows;
    const putOff = await this.platform.db.read((em) => this.deps.inboxSettings.get(em, 'putOffNotices'));
    return rows.filter(({ name }) => (putOff[`${actor.id} ${name}`] ?? '') <= today);
  }

  /** A notice is put off for one person alone, so that nobody can hide a problem from an owner. */
  putOff({ name, until }: NoticePutOff, actor: Actor): Promise<void> {
    return this.deps.inboxSettings.putOffNotice(`${actor.id} ${name}`, until);
  }

  private async listClosingRooms(): Promise<NoticeRow[]> {
    return (await this.deps.rooms.listClosingSoon()).map(({ messageId, name, closesOn }) => ({
      group: 'expiring',
      name: `room ${messageId}`,
      title: `A room closes on ${formatDay(closesOn)}`,
      text: `${name}: all that it holds is then deleted. Save what you need, or move the date.`,
      path: withId(roomPaths.room, messageId),
    }));
  }

  private async listExpiringFiles(today: string): Promise<NoticeRow[]> {
    const files = await this.deps.libraryFiles.listExpiring(addDays(today, warnOfExpiryDays));
    return files.map(({ id, name, expiresOn }) => ({
      group: 'expiring',
      name: `file ${id}`,
      title: `A paper ${(expiresOn ?? '') < today ? 'expired' : 'expires'} on ${formatDay(expiresOn ?? '')}`,
      text: `${name}: replace it in the library, or change its date.`,
      path: libraryPaths.library,
    }));
  }

  private async listOtherMail(actor: Actor): Promise<NoticeRow[]> {
    const { unreadIds, unreadableIds } = await this.deps.inbox.summarizeOther(actor);
    const [newestId] = unreadIds;
    const rows = toProblem(
      'Some mail could not be read',
      unreadableIds.length > 0 && `${formatCappedCount(unreadableIds.length)} in Other. Any may be a lead.`,
      messagePath(Math.min(...unreadableIds)),
    );
    if (newestId)
      rows.push({
        group: 'other',
        name: 'other',
        title: `${formatCappedCount(unreadIds.length)} new in Other`,
        text: 'Mail that is neither a lead nor a flaw report.',
        path: `${inboxPaths.list}?folder=other`,
        belowId: newestId + 1,
      });
    return rows;
  }

  private async listDeliveries(): Promise<NoticeRow[]> {
    const { mail } = await this.deps.outbox.channels.describe();
    // A failed reply has a row of its own.
    const { count: troubled, lastError } = await this.deps.deliveryLog.summarizeTrouble();
    const rows = toProblem('Bounces may go unseen', mail?.bounceProblem, outboxPaths.notifications);
    if (troubled > 0)
      rows.push({
        group: 'undelivered',
        name: 'undelivered',
        title: `${troubled} ${troubled === 1 ? 'delivery has' : 'deliveries have'} failed`,
        text: lastError,
        path: outboxPaths.notifications,
      });
    return rows;
  }

  private async listProblems(): Promise<NoticeRow[]> {
    const { db, clock, config } = this.platform;
    const { backupFailure, isDiskNearlyFull } = await this.deps.dailyBackups.getStatus();
    const rows = [
      ...toProblem('The daily backup failed', backupFailure),
      ...toProblem(
        'The server’s disk is nearly full',
        isDiskNearlyFull && 'Inquiries still arrive, but uploads are refused and the files of mails wait.',
      ),
    ];
    // The demo is a sample on purpose.
    if (config.site.isSample) return rows;
    for (const check of this.doctorChecks.filter(({ titleOnToday }) => titleOnToday)) {
      const verdict = await check.run({ config, clock, query: (sql) => db.query(sql) });
      rows.push(
        ...toProblem(
          check.titleOnToday ?? '',
          verdict?.level !== 'ok' && verdict?.message,
          check.pathOnToday,
        ),
      );
    }
    for (const { title, text, path } of await this.deps.openSteps.list())
      rows.push(...toProblem(title, text, path));
    return rows;
  }
}
