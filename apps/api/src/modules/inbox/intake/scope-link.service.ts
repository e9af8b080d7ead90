import { rateLimits } from '@postern/contracts/limits';
import { listScopedServices } from '@postern/contracts/questionnaire';
import { threadParameter, type ScopeInput, type ScopeLink } from '@postern/contracts/scope';
import { scopePath } from '@postern/contracts/site-paths';
import { isClosed } from '@postern/contracts/workflow';
import type { Database } from '../../../db/database';
import type { Tx } from '../../../db/tx';
import { system, type Actor } from '../../../platform/actor';
import type { Client } from '../../../platform/client';
import { Refusal } from '../../../platform/errors';
import type { CopyService } from '../../copy/copy.service';
import type { LimitService } from '../../limits/limit.service';
import type { ReceivedFile } from '../message/attachment.service';
import type { MessageWriter } from '../message/message-writer.service';
import type { OpenMessage } from '../message/open-message';
import { hasRepeatedEntry, toFingerprint } from '../message/repeats';
import { ThreadKey } from '../store/thread.entity';
import type { InboundService } from '../thread/inbound.service';
import { requireThreadKey } from '../thread/thread-mail';
import type { SentScope } from './read-scope';
import { isHoneypotFilled } from './spam';

interface Dependencies {
  readonly copy: CopyService;
  readonly inbound: InboundService;
  readonly limits: LimitService;
  readonly writer: MessageWriter;
}

/** `findThreadKeys` finds no such key, so whoever is given the link cannot join the thread by mail. */
const keyPattern = /\bscope-[\da-f]{16}\b/;

/** A link to the scoping questions holds a key of its thread. It lets someone add their answers, and read nothing. */
export class ScopeLinkService {
  constructor(
    private readonly db: Database,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  /** Gives a link for each service that has a scope page. They are the same each time. */
  async createLinks(id: number, actor: Actor): Promise<ScopeLink[]> {
    const key = await this.db.write(async (tx) => {
      const { row } = await this.deps.writer.open(tx, id, actor);
      if (row.kind !== 'enquiry') throw new Refusal('invalid', 'Only an inquiry can be scoped.');
      return requireThreadKey(tx, row, 'scope');
    });
    return listScopedServices(await this.deps.copy.read()).map(({ id: service, title }) => ({
      service,
      title,
      url: `${this.publicUrl}${scopePath(service)}?${threadParameter}=${key}`,
    }));
  }

  /** Says whether the scope is now in the thread of its link. Otherwise it must be stored as a new inquiry. */
  async join(
    input: ScopeInput,
    { client, idempotencyKey }: { client: Client; idempotencyKey: string | undefined },
    files: readonly ReceivedFile[],
    { answers, read }: SentScope,
  ): Promise<boolean> {
    const { thread, name, email, company, phone, service, heardOf, message } = input;
    if (!thread || isHoneypotFilled(input)) return false;
    const fingerprint = toFingerprint(idempotencyKey, [name, email, service, message, answers], files);
    return this.db.write(async (tx) => {
      const opened = await this.open(tx, thread);
      if (!opened) return false;
      const { row } = opened;
      if (await hasRepeatedEntry(tx, row, fingerprint)) return true;
      const { body, estimate } = read().columns;
      await this.deps.limits.count(tx, rateLimits.submission, client);
      row.heardOf ??= heardOf;
      row.service ??= service;
      // The lead's estimate is for its own service, and a deal that has closed keeps what it was closed on.
      if (row.service === service && !isClosed(row.status)) Object.assign(row, { isScoped: true, estimate });
      // Anyone may hold the link, so what they say of themselves changes none of the lead's details.
      const details = [company && `Company: ${company}`, phone && `Phone: ${phone}`]
        .filter(Boolean)
        .join('\n');
      const text = [details, body].filter(Boolean).join('\n\n');
      const from = [{ name, address: email }];
      await this.deps.inbound.add(opened, {
        direction: 'in',
        text,
        from,
        files,
        fingerprint,
        isUnverified: true,
      });
      return true;
    });
  }

  /** Opens the inquiry of a link's key, if there still is one. */
  private async open(tx: Tx, given: string): Promise<OpenMessage | undefined> {
    const [key] = keyPattern.exec(given.toLowerCase()) ?? [];
    if (!key) return undefined;
    const findId = async (): Promise<number | undefined> =>
      (await tx.findOne(ThreadKey, { key, message: { kind: 'enquiry' } }))?.message.id;
    return this.deps.writer.openFound(tx, findId, system);
  }
}
