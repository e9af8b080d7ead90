import { listScopedServices } from '@postern/contracts/questionnaire';
import { threadParameter, type ScopeLink } from '@postern/contracts/scope';
import { scopePath } from '@postern/contracts/site-paths';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { system, type Actor } from '../../../platform/actor';
import { Refusal } from '../../../platform/errors';
import type { CopyService } from '../../copy/copy.service';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { findThreadKeys } from '../message/subjects';
import { ThreadKey } from '../store/thread.entity';
import { requireThreadKey } from '../thread/thread-mail';

/** A link to the scoping questions holds the key that the thread's mails carry. It lets someone add to the thread, and read nothing. */
export class ScopeLinkService {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
    private readonly deps: { readonly copy: CopyService; readonly writer: MessageWriter },
  ) {}

  /** Gives a link for each service that has a scope page. They are the same each time. */
  async createLinks(id: number, actor: Actor): Promise<ScopeLink[]> {
    const key = await this.db.write(async (tx) => {
      const { row } = await this.deps.writer.open(tx, id, actor);
      if (row.kind !== 'enquiry') throw new Refusal('invalid', 'Only an inquiry can be scoped.');
      return requireThreadKey(tx, row);
    });
    return listScopedServices(await this.deps.copy.read()).map(({ id: service, title }) => ({
      service,
      title,
      url: `${this.publicUrl}${scopePath(service)}?${threadParameter}=${key}`,
    }));
  }

  /** Opens the inquiry of a link's key, if there still is one. */
  async open(tx: Tx, given: string): Promise<OpenMessage | undefined> {
    const [key] = findThreadKeys(given);
    if (!key) return undefined;
    const findId = async (): Promise<number | undefined> =>
      (await tx.findOne(ThreadKey, { key, message: { kind: 'enquiry' } }))?.message.id;
    return this.deps.writer.openFound(tx, findId, system);
  }
}
