// A restore must not bring back what was revoked or erased since its backup. What the present database lacks is no
// evidence of that: it may be damaged, older than the backup, or another firm's. So each revocation is recorded as it
// is made, and a restore makes again those that its backup does not know.
import { defineEntity, type InferEntity } from '@mikro-orm/core';
import { insertRows } from './insert-rows';
import type { Tx } from './tx';

export const Revocation = defineEntity({
  name: 'Revocation',
  properties: (p) => ({
    kind: p.text().primary(),
    subject: p.text().primary(),
    /** The subject's latest state, as JSON. */
    value: p.text(),
    /** The time of the latest change, in milliseconds. It rises with each change, whatever the clock does. */
    at: p.bigint('number'),
  }),
});

export type RevocationRow = InferEntity<typeof Revocation>;

function saveRevocations(tx: Tx, rows: readonly RevocationRow[]): Promise<void> {
  const replace = 'on conflict (kind, subject) do update set value = excluded.value, at = excluded.at';
  return insertRows(tx, 'revocation', rows, replace);
}

export function listRevocations(tx: Tx): Promise<RevocationRow[]> {
  return tx.findAll(Revocation, { disableIdentityMap: true }).then((rows) => rows.map((row) => ({ ...row })));
}

/** Adds those rows that are newer than the database's own, and returns them. */
export async function mergeRevocations(tx: Tx, rows: readonly RevocationRow[]): Promise<RevocationRow[]> {
  const keyOf = ({ kind, subject }: RevocationRow): string => `${kind} ${subject}`;
  const known = new Map((await listRevocations(tx)).map((row) => [keyOf(row), row]));
  const newer = rows.filter((row) => {
    const own = known.get(keyOf(row));
    return !own || (row.at >= own.at && row.value !== own.value);
  });
  await saveRevocations(tx, newer);
  return newer;
}

/** One kind of thing that can be revoked. Its name is stored. A subject must never name a thing of another installation. */
export class RevocationKind<Value> {
  constructor(private readonly kind: string) {}

  /** Call this in the transaction that changes the subject, also when that grants again what was revoked. */
  async record(tx: Tx, subject: string, state: Value, now: Date): Promise<void> {
    const { kind } = this;
    const value = JSON.stringify(state);
    const earlier = await tx.findOne(Revocation, { kind, subject }, { disableIdentityMap: true });
    if (earlier?.value === value) return;
    await saveRevocations(tx, [
      { kind, subject, value, at: Math.max(now.getTime(), (earlier?.at ?? 0) + 1) },
    ]);
  }

  async has(tx: Tx, subject: string): Promise<boolean> {
    return (await tx.count(Revocation, { kind: this.kind, subject })) > 0;
  }

  /** Maps those of these subjects that have a state to it. */
  async find(tx: Tx, subjects: string[]): Promise<Map<string, Value>> {
    return this.pick(await tx.find(Revocation, { kind: this.kind, subject: subjects }));
  }

  /** Maps each subject of this kind to its state. */
  pick(rows: readonly RevocationRow[]): Map<string, Value> {
    const own = rows.filter(({ kind }) => kind === this.kind);
    return new Map(own.map(({ subject, value }) => [subject, JSON.parse(value) as Value]));
  }
}
