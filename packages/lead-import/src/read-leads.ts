import {
  importedClientSchema,
  importedContactSchema,
  importedDealSchema,
  maxListLength,
  type ImportedClient,
  type ImportedContact,
  type ImportedDeal,
} from '@postern/contracts/lead-import';
import type { EnquiryStatus } from '@postern/contracts/workflow';
import { namingFields, type Format, type TableKind } from './fields';
import type { OpenedFiles } from './open-files';
import { pause } from './pause';
import { mapColumns, type Column, type ColumnChoices } from './records/columns';
import { DealReader, joinRepeats, type StageWord } from './records/deals';
import { Joiner } from './records/joiner';
import { RowReader, type DateOptions } from './records/row-reader';
import { Remarks, type Place, type Remark } from './remarks';

export interface TableChoices extends ColumnChoices {
  /** Holds a stage by its word, as the preview lists it. */
  readonly stages?: Readonly<Record<string, EnquiryStatus>>;
}

export interface ReadOptions extends DateOptions {
  /** Holds what the person has changed, by the table's index in `LeadImport.tables`. */
  readonly choices?: Readonly<Record<number, TableChoices | undefined>>;
}

/** Says how a file, or one sheet of a workbook, was read. */
export interface TablePreview {
  readonly name: string;
  readonly format: Format;
  readonly kind: TableKind;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  readonly stages: readonly Readonly<StageWord>[];
}

export interface LeadImport {
  readonly tables: readonly TablePreview[];
  /** Lists every company, also one that only a contact or a deal names. The lists are empty if there is a problem. */
  readonly clients: readonly ImportedClient[];
  /** Lists every person, also one whom only a deal names. */
  readonly contacts: readonly ImportedContact[];
  readonly deals: readonly ImportedDeal[];
  /** Lists the first thousand problems. */
  readonly problems: readonly Remark[];
  readonly problemCount: number;
  /** These stop nothing, but the person should see them. */
  readonly notices: readonly Remark[];
  /** A date reads two ways, which the option `dates` would settle. */
  readonly needsDateOrder: boolean;
}

const noNamingColumn =
  'No column names a deal, a person or a company. Give the file a header such as Title, Name, Email or Company';

interface Schema {
  safeParse(record: unknown): {
    error?: { issues: readonly { message: string; path: readonly unknown[] }[] };
  };
}

async function validate(records: readonly Place[], schema: Schema, remarks: Remarks): Promise<void> {
  for (const [index, record] of records.entries()) {
    // A person or a company inside a record is checked once, in its own list.
    const issues = schema.safeParse({ ...record, client: null, people: [] }).error?.issues ?? [];
    for (const { message } of issues) remarks.refuse(record, message);
    if (index % 200 === 0) await pause();
  }
}

/** Turns opened files into records. It can be called again with other options, and does not parse the files again. */
export async function readLeads(opened: OpenedFiles, options: ReadOptions): Promise<LeadImport> {
  const remarks = new Remarks();
  for (const problem of opened.problems) remarks.refuse(problem, problem.message);
  for (const notice of opened.notices) remarks.notice(notice, notice.message);
  const readers = opened.tables.map((table, index) => {
    const choices = options.choices?.[index] ?? {};
    const row = new RowReader(table, mapColumns(table, choices, remarks), options, remarks);
    return { table, row, choices, deals: new DealReader(row, choices.stages) };
  });

  const joiner = new Joiner(remarks);
  const readKind = async (kind: TableKind): Promise<void> => {
    for (const { table, row, deals, choices } of readers.filter(({ row }) => row.layout.kind === kind)) {
      const { indexes } = row.layout;
      if (table.titleLine)
        remarks.notice(
          { file: table.name, line: table.titleLine },
          'What stands above the header is left out',
        );
      if (indexes.size === 0 && Object.values(choices.columns ?? {}).includes(null))
        row.notice('Every column is left out, so nothing is read from here');
      else if (!namingFields.some((field) => indexes.has(field))) row.refuse(noNamingColumn);
      else if (table.rowCount === 0) row.notice('There are no rows below this header');
      else await row.forEachRow(() => joiner.readRow(row, deals));
    }
  };
  // Each kind refers to those before it, so the order of the files does not matter.
  await readKind('companies');
  await readKind('contacts');
  await joiner.addPeopleOfCompanies();
  await readKind('deals');
  joiner.directory.renameNamesakes();

  const { clients, contacts } = joiner.directory;
  const deals = joinRepeats(
    readers.flatMap((reader) => reader.deals.deals),
    remarks,
  );
  await validate(clients, importedClientSchema, remarks);
  await validate(contacts, importedContactSchema, remarks);
  await validate(deals, importedDealSchema, remarks);
  for (const deal of deals)
    if (deal.people.length > maxListLength)
      remarks.refuse(deal, `A deal can have at most ${maxListLength} people`);

  const { problems, problemCount } = remarks;
  return {
    tables: readers.map(({ table, row, deals }) => ({
      name: table.name,
      format: row.layout.format,
      kind: row.layout.kind,
      rowCount: table.rowCount,
      columns: row.layout.columns,
      stages: [...deals.stageWords.values()],
    })),
    ...(problemCount > 0 ? { clients: [], contacts: [], deals: [] } : { clients, contacts, deals }),
    problems,
    problemCount,
    notices: remarks.listNotices(),
    needsDateOrder: readers.some(({ row }) => row.hasAmbiguousDate),
  };
}
