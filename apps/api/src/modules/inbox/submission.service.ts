import type { EnquiryInput } from '@postern/contracts/enquiry';
import { rateLimits } from '@postern/contracts/limits';
import type { Origin } from '@postern/contracts/origin';
import type { Report, ReportInput } from '@postern/contracts/report';
import type { Client } from '../../platform/client';
import type { Clock } from '../../platform/clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/tx';
import { sha256 } from '../../platform/secrets';
import type { TrafficService } from '../analytics/traffic.service';
import type { LimitService } from '../limits/limit.service';
import type { OutboxService } from '../outbox/outbox.service';
import { insertMessage, type NewMessage } from './store-message';
import { Message, type MessageRow } from './inbox.entity';
import { toMessage } from './message-mappers';
import { buildArrivalNotification } from './notifications';
import { findSpamReason, type SpamSignals } from './spam';

export interface Sender {
  readonly client: Client;
  readonly idempotencyKey: string | undefined;
}

interface Dependencies {
  readonly limits: LimitService;
  readonly outbox: OutboxService;
  readonly traffic: TrafficService;
}

/** Takes in what visitors send. Each method resolves only after its commit, and answers spam like anything else. */
export class SubmissionService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly publicUrl: string,
    private readonly deps: Dependencies,
  ) {}

  async submitEnquiry(input: EnquiryInput, sender: Sender): Promise<void> {
    const { name, email, company, phone, service, message, attribution } = input;
    const fields = {
      kind: 'enquiry',
      status: 'new',
      heading: name,
      body: message,
      email,
      company,
      phone,
      service,
    } as const;
    await this.store(fields, input, sender, async (tx) =>
      attribution ? this.deps.traffic.noteEnquiry(tx, sender.client, attribution.firstVisit) : undefined,
    );
  }

  async submitReport(input: ReportInput, sender: Sender): Promise<Report> {
    const { title, description, location, contactEmail, isUrgent } = input;
    const fields = {
      kind: 'report',
      status: 'pending',
      heading: title,
      body: description,
      email: contactEmail,
    } as const;
    const { id, date } = await this.store({ ...fields, location, isUrgent }, input, sender);
    // A repeat gets the first answer, which tells nothing of what the operator has done since.
    return {
      id,
      title,
      description,
      location,
      contactEmail,
      isUrgent,
      date: date.toISOString(),
      status: 'pending',
    };
  }

  private store(
    fields: Omit<NewMessage, 'date'>,
    signs: SpamSignals,
    { client, idempotencyKey }: Sender,
    findOrigin?: (tx: Tx) => Promise<Origin | undefined>,
  ): Promise<MessageRow> {
    const fingerprint = idempotencyKey ? sha256(JSON.stringify([idempotencyKey, fields])) : null;
    return this.db.write(async (tx) => {
      if (fingerprint) {
        // Keeps a copy that arrives at the same moment waiting.
        await this.db.lock(tx, fingerprint);
        const earlier = await tx.findOne(Message, { fingerprint });
        if (earlier) return earlier;
      }
      await this.deps.limits.count(tx, rateLimits.submission, client);
      const message = { ...fields, ...(await findOrigin?.(tx)), fingerprint, date: this.clock() };
      const row = await insertMessage(this.db, tx, {
        ...message,
        spamReason: await findSpamReason(tx, message, signs),
      });
      if (!row.spamReason)
        this.deps.outbox.enqueue(tx, buildArrivalNotification(toMessage(row), this.publicUrl));
      return row;
    });
  }
}
