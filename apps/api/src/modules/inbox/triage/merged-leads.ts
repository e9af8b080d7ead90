import type { Tx } from '../../../db/tx';
import type { MessageRow } from '../store/inbox.entity';
import { MergedLead } from '../store/thread.entity';
import { parseMergeRecord, type MergeRecord } from './merge-record';

/** Gives the details of the leads that were merged into a message. */
export async function listMergedLeads(tx: Tx, row: MessageRow): Promise<MergeRecord['lead'][]> {
  const merges = await tx.find(MergedLead, { entry: { message: row } });
  return merges.map(({ record }) => parseMergeRecord(record).lead);
}

/** Gives the lead's own phone. In release 0.2.0, a lead without one took that of another person who was merged into it. */
export async function findOwnPhone(tx: Tx, row: MessageRow): Promise<string | null> {
  const others = (await listMergedLeads(tx, row)).filter(({ emailKey }) => emailKey !== row.emailKey);
  return others.some(({ phone }) => phone === row.phone) ? null : (row.phone ?? null);
}
