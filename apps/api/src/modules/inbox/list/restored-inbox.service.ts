import { formatMessageCount } from '@postern/contracts/inbox';
import type { Database } from '../../../db/database';
import type { RevocationRow } from '../../../db/revocations';
import { system } from '../../../platform/actor';
import type { TeamService } from '../../auth/team.service';
import { Message } from '../store/inbox.entity';
import { erasedMessages, identifyMessage, revokedLinks, sealingKeys } from '../store/revocation-kinds';
import type { InboxSettingService } from '../store/setting.service';
import type { CaseService } from '../thread/case.service';
import type { PrivacyService } from './privacy.service';

interface Dependencies {
  readonly cases: CaseService;
  readonly inboxSettings: InboxSettingService;
  readonly privacy: PrivacyService;
  readonly team: TeamService;
}

/** Takes out of restored data the keys, links and people that were dropped, revoked or erased since its backup. */
export class RestoredInboxService {
  constructor(
    private readonly db: Database,
    private readonly deps: Dependencies,
  ) {}

  async revokeAgain(revocations: readonly RevocationRow[]): Promise<string[]> {
    const lines = await this.dropKeys(sealingKeys.pick(revocations));
    for (const id of await this.findIds(revokedLinks.pick(revocations))) {
      await this.deps.cases.revoke(id, system);
      lines.push(`The private link of report #${id} was revoked.`);
    }
    const erased = await this.eraseAgain(revocations);
    return erased > 0 ? [...lines, `Erased on request: ${formatMessageCount(erased)}.`] : lines;
  }

  /** Only the keys in both lists stay. If there are none, the later list holds, so that sealing is never switched off. */
  private dropKeys(latestByFirm: ReadonlyMap<string, readonly string[]>): Promise<string[]> {
    const { inboxSettings, team } = this.deps;
    return this.db.write(async (tx) => {
      const latest = latestByFirm.get(await team.identifyFirm(tx));
      if (!latest) return [];
      const restored = await inboxSettings.get(tx, 'recipients');
      const kept = restored.filter((key) => latest.includes(key));
      await inboxSettings.set(tx, 'recipients', kept.length > 0 ? kept : latest);
      return restored
        .filter((key) => !kept.includes(key))
        .map((key) => `The key ${key} was dropped. It opens the backup's reports until you seal them again.`);
    });
  }

  /** The ids find a lead whose address was corrected after the backup. The addresses find what was merged or deleted since. */
  private async eraseAgain(revocations: readonly RevocationRow[]): Promise<number> {
    const { privacy } = this.deps;
    const rows = await this.db.query<{ email: string }>(
      `select email_key as email from message where email_key is not null
       union select email_key from participant union select email_key from party
       union select email_key from contact_address`,
      [],
      { isSlow: true },
    );
    const notLeads = await this.db.read((em) => this.deps.inboxSettings.get(em, 'notLeads'));
    let count = 0;
    // The addresses go first, while the messages still lead to the clients whose notes name these people.
    for (const email of await privacy.pickErased([...rows.map((row) => row.email), ...notLeads], revocations))
      count += await privacy.deleteAllOf(email, system);
    const ids = await this.findIds(erasedMessages.pick(revocations));
    return count + (await privacy.deleteMessages(ids, 'Erased again after a restore', system));
  }

  private async findIds(subjects: ReadonlyMap<string, unknown>): Promise<number[]> {
    const ids: number[] = [];
    for (const subject of subjects.keys()) {
      const message = await this.db.read((em) => em.findOne(Message, { id: parseInt(subject, 10) }));
      if (message && identifyMessage(message) === subject) ids.push(message.id);
    }
    return ids;
  }
}
