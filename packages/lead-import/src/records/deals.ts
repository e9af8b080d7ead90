import { maxListLength, type ImportedDeal } from '@postern/contracts/lead-import';
import { isClosed, type EnquiryStatus } from '@postern/contracts/workflow';
import type { CellDate } from '../cells/dates';
import { findStage } from '../cells/stages';
import { pause } from '../pause';
import { quote, type Remarks } from '../remarks';
import { toLastingId } from './directory';
import { toIdentity, toKey } from './keys';
import type { RowReader } from './row-reader';

export interface StageWord {
  /** The word is empty for the rows that have none. */
  readonly word: string;
  /** The stage is null until someone chooses one. */
  readonly stage: EnquiryStatus | null;
  rows: number;
}

/** A column with more words than this is no column of stages. */
const maxStageWords = 200;

/** Reads the deals of one table. */
export class DealReader {
  readonly stageWords = new Map<string, StageWord>();
  /** Holds the deals that have no id, by what identifies them. */
  private readonly alike = new Map<string, ImportedDeal[]>();
  private readonly deals: ImportedDeal[] = [];
  private readonly chosenStages: Map<string, EnquiryStatus>;

  constructor(
    private readonly row: RowReader,
    stages: Readonly<Record<string, EnquiryStatus>> = {},
  ) {
    this.chosenStages = new Map(Object.entries(stages).map(([word, stage]) => [word.toLowerCase(), stage]));
  }

  /** @param party names the company or else the person as the row itself does, so that no other file changes the key */
  read(party: string, { people, client }: Pick<ImportedDeal, 'people' | 'client'>): void {
    const { row } = this;
    const title = row.line('title');
    const id = toLastingId(row.ids('dealId')[0]);
    if (!title && !client && !people[0]) return row.refuse('This row has no title, company or person');
    const value = row.amount();
    const arrival = row.date('arrivedAt');
    const stage = this.readStage();
    if (!stage || arrival === undefined) return;
    const closing = stage === 'won' || stage === 'lost' ? this.readClosing(stage, arrival) : null;
    if (closing === undefined) return;
    if (!arrival && closing) row.notice('This deal has no arrival date, so it arrives on its closing date');
    if (!arrival && !closing)
      row.notice('This open deal has no arrival date, so it arrives when it is imported');
    const reason = row.line('lostReason');
    if (reason && stage !== 'lost') row.notice('This deal is not lost, so its reason for losing is left out');

    const deal: ImportedDeal = {
      key: id ? toKey('deal', id) : '',
      ...row.place,
      title,
      stage,
      value,
      arrivedAt: (arrival ?? closing)?.instant ?? null,
      closedAt: closing?.instant ?? null,
      lostReason: stage === 'lost' ? reason : null,
      owner: row.line('owner'),
      source: row.line('source'),
      referrer: row.line('referrer'),
      service: row.line('service'),
      notes: row.notes(),
      people,
      client,
    };
    this.deals.push(deal);
    if (id) return;
    // The stage and the value are left out, because they change between one export and the next.
    const identity = [toIdentity(title ?? ''), toIdentity(party), (arrival ?? closing)?.day].join('\n');
    const group = this.alike.get(identity);
    if (group) group.push(deal);
    else this.alike.set(identity, [deal]);
  }

  /** Numbers the deals that are alike, in an order that does not depend on that of the rows. */
  async finish(): Promise<ImportedDeal[]> {
    const describe = ({ arrivedAt, service, value, stage, closedAt, notes }: ImportedDeal): string =>
      [arrivedAt, service, value, stage, closedAt, notes].join('\n');
    for (const [identity, group] of this.alike) {
      const ordered = group.map((deal) => ({ deal, text: group.length > 1 ? describe(deal) : '' }));
      ordered.sort((one, other) => Number(one.text > other.text) - Number(one.text < other.text));
      for (const [index, { deal }] of ordered.entries()) deal.key = toKey('deal', identity, index);
      await pause();
    }
    return this.deals;
  }

  private lookUp(word: string): EnquiryStatus | undefined {
    const folded = word.toLowerCase();
    const stage = this.chosenStages.get(folded) ?? findStage(word);
    const entry = this.stageWords.get(folded) ?? { word, stage: stage ?? null, rows: 0 };
    entry.rows += 1;
    if (this.stageWords.size < maxStageWords) this.stageWords.set(folded, entry);
    if (stage) return stage;
    const fix = 'new, replied, qualified, proposal, won or lost';
    this.row.refuse(
      word
        ? `The stage ${quote(word)} is not known. Map it in the admin's preview, or change it to ${fix}`
        : `This deal has no stage. Make it ${fix}`,
    );
    return undefined;
  }

  /** A status of won or lost decides, since Pipedrive leaves a closed deal in its last open stage. */
  private readStage(): EnquiryStatus | undefined {
    const { row } = this;
    const statusWord = row.line('status');
    const stageWord = row.line('stage');
    if (!statusWord && !stageWord) {
      const isWon = row.line('wonAt') !== null;
      if (isWon !== (row.line('lostAt') !== null)) return isWon ? 'won' : 'lost';
    }
    if (!statusWord || !stageWord) return this.lookUp(statusWord ?? stageWord ?? '');
    // Beside a stage, Open says only that the deal is not closed, so it is no word to map.
    const status = /^open$/i.test(statusWord) ? 'new' : this.lookUp(statusWord);
    if (!status || isClosed(status)) return status;
    const stage = this.lookUp(stageWord);
    if (!stage || !isClosed(stage) || this.chosenStages.has(stageWord.toLowerCase())) return stage;
    row.refuse(`The stage ${quote(stageWord)} contradicts the status ${quote(statusWord)}`);
    return undefined;
  }

  /** An open deal's closing date is only expected, so it is not read. */
  private readClosing(stage: 'won' | 'lost', arrival: CellDate | null): CellDate | undefined {
    const { row } = this;
    const own = row.date(stage === 'won' ? 'wonAt' : 'lostAt');
    const closing = own === null ? row.date('closedAt') : own;
    if (closing !== null) return closing;
    // The day of a win decides which month's revenue it is, so it is taken from the arrival only in a sheet that has one date.
    if (arrival && (stage === 'lost' || !row.hasOtherDates())) {
      row.notice(`This deal has no closing date, so it is ${stage} on its arrival date`);
      return arrival;
    }
    row.refuse(`This deal is ${stage} but has no closing date. Add the day on which it was ${stage}`);
    return undefined;
  }
}

const comparedFields = [
  'title',
  'stage',
  'value',
  'arrivedAt',
  'closedAt',
  'lostReason',
  'owner',
  'source',
  'referrer',
  'service',
  'notes',
] as const;

/** Makes one deal of the rows that have the same key, if they agree. Pipedrive writes a row for each person or product. */
export function joinRepeats(deals: readonly ImportedDeal[], remarks: Remarks): ImportedDeal[] {
  const byKey = new Map<string, ImportedDeal>();
  for (const deal of deals) {
    const first = byKey.get(deal.key);
    byKey.set(deal.key, first ?? deal);
    if (!first) continue;
    const differs = comparedFields.some(
      (field) => (first[field] ?? deal[field]) !== (deal[field] ?? first[field]),
    );
    if (differs) {
      remarks.refuse(
        deal,
        `This deal is also at ${first.file}:${first.line}, with other details. Keep one of the two`,
      );
      continue;
    }
    remarks.notice(deal, 'This deal repeats an earlier row, and is imported once');
    for (const field of comparedFields) Object.assign(first, { [field]: first[field] ?? deal[field] });
    first.client ??= deal.client;
    if (first.people.length <= maxListLength) first.people = [...new Set([...first.people, ...deal.people])];
  }
  return [...byKey.values()];
}
