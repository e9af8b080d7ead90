import type { EnquiryInput } from '@postern/contracts/enquiry';
import { rateLimits } from '@postern/contracts/limits';
import type { Report as ReportView, ReportInput } from '@postern/contracts/report';
import type { Client } from '../../client';
import type { Clock } from '../../clock';
import type { Database } from '../../db/database';
import type { Tx } from '../../db/dialect';
import { sha256 } from '../../secrets';
import type { TrafficService } from '../analytics/traffic.service';
import type { LimitService } from '../limits/limit.service';
import { Enquiry, Report } from './inbox.entity';
import { reportOf } from './message';

export interface Sender {
  readonly client: Client;
  readonly idempotencyKey: string | undefined;
}

/** Takes in what visitors send. Each method resolves only after its commit. */
export class SubmissionService {
  constructor(
    private readonly db: Database,
    private readonly clock: Clock,
    private readonly limits: LimitService,
    private readonly traffic: TrafficService,
  ) {}

  submitEnquiry({ attribution, ...fields }: EnquiryInput, sender: Sender): Promise<void> {
    return this.db.write(async (tx) => {
      const fingerprint = await this.claim(tx, fields, sender);
      if (fingerprint && (await tx.count(Enquiry, { fingerprint })) > 0) return;
      await this.limits.count(tx, rateLimits.submission, sender.client);
      const origin =
        attribution && (await this.traffic.noteEnquiry(tx, sender.client, attribution.firstVisit));
      tx.create(Enquiry, { ...fields, ...origin, fingerprint, date: this.clock() });
    });
  }

  submitReport(fields: ReportInput, sender: Sender): Promise<ReportView> {
    return this.db.write(async (tx) => {
      const fingerprint = await this.claim(tx, fields, sender);
      const earlier = fingerprint && (await tx.findOne(Report, { fingerprint }));
      // A repeat gets the first answer, which tells nothing of what the operator has done since.
      if (earlier) return { ...reportOf(earlier), status: 'pending' };
      await this.limits.count(tx, rateLimits.submission, sender.client);
      const report = tx.create(Report, { ...fields, fingerprint, date: this.clock(), status: 'pending' });
      await tx.flush();
      return reportOf(report);
    });
  }

  /** Names a submission that has a key, and keeps a copy that arrives at the same moment waiting. */
  private async claim(tx: Tx, fields: object, { idempotencyKey }: Sender): Promise<string | null> {
    if (!idempotencyKey) return null;
    const fingerprint = sha256(JSON.stringify([idempotencyKey, fields]));
    await this.db.lock(tx, fingerprint);
    return fingerprint;
  }
}
