import { dayIn } from '@postern/blog-import/calendar';
import { maxListLength, type ImportedDeal } from '@postern/contracts/lead-import';
import { isClosed, type EnquiryStatus } from '@postern/contracts/workflow';
import type { CellDate } from '../cells/dates';
import { findStage } from '../cells/stages';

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
  readonly deals: ImportedDeal[] = [];
  /** Counts the rows that have no id, by what identifies them. */
  private readonly alikeCounts = new Map<string, number>();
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

    const service = row.line('service');
    this.deals.push({
      key: id ? toKey('deal', id) : this.makeKey(title ?? service, party, arrival ?? closing, value),
      file: row.place.file,
      line: row.place.line,
      title,
      stage,
      value,
      arrivedAt: (arrival ?? closing)?.instant ?? null,
      closedAt: closing?.instant ?? null,
      lostReason: stage === 'lost' ? reason : null,
      owner: row.line('owner'),
      source: row.line('source'),
      referrer: row.line('referrer'),
      service,
      notes: row.notes(),
      // A list that was built by appending has room for 17, and its copy has none to spare.
      people: people.slice(),
      client,
    });
  }

  /** The stage and the value change between exports, so the value counts only where little else tells deals apart. */
  private makeKey(title: string | null, party: string, date: CellDate | null, value: number | null): string {
    const day = date && dayIn(new Date(date.instant), this.row.options.timeZone);
    const when = day ? [day.year, day.month, day.day].join('-') : '';
    const identity = toKey(
      'deal',
      toIdentity(title ?? ''),
      toIdentity(party),
      when || (title ? '' : (value ?? '')),
    );
    const count = this.alikeCounts.get(identity) ?? 0;
    this.alikeCounts.set(identity, count + 1);
    return count === 0 ? identity : toKey(identity, count);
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
    const statusWord = row.line('status') ?? '';
    const stageWord = row.line('stage') ?? '';
    const isPipedrive = row.layout.format === 'pipedrive';
    const [dated, alsoDated] = (['won', 'lost'] as const).filter((stage) => row.line(`${stage}At`));
    if (!statusWord && dated && !alsoDated && (isPipedrive || !stageWord)) return dated;
    if (!statusWord && isPipedrive)
      row.notice('This deal has no Status, so only its stage says whether it is closed');

    // Beside a stage, Open says only that the deal is not closed, so it is no word to map.
    const isOpen = stageWord && /^open$/i.test(statusWord);
    const status = statusWord && (isOpen ? 'new' : this.lookUp(statusWord));
    if (status === undefined) return undefined;
    const isDecided = status && (isClosed(status) || !stageWord);
    const stage = isDecided ? status : this.lookUp(stageWord);
    if (!stage || this.chosenStages.has((isDecided ? statusWord : stageWord).toLowerCase())) return stage;

    const named = findStage(stageWord);
    if (status && named && isClosed(named) && named !== status && !(isPipedrive && isDecided))
      row.refuse(`The stage ${quote(stageWord)} contradicts the status ${quote(statusWord)}`);
    else if (!status && dated && !isClosed(stage))
      row.refuse(`The stage ${quote(stageWord)} is open, but the row has a date on which it was ${dated}`);
    else return stage;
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
