import type { DateOrder } from '@postern/contracts/lead-import';
import { findDecimalMark, isDollars, readAmount, splitCurrencies, type DecimalMark } from '../cells/amounts';
import { findDateOrder, readDate, type CellDate } from '../cells/dates';
import { splitList, toLine } from '../cells/lists';
import type { Field } from '../fields';
import { quote, type Place, type Remarks } from '../remarks';
import type { Row } from '../table/csv-rows';

import type { Table } from '../table/table';
import type { Layout } from './columns';

export interface DateOptions {
  /** A time without a zone is in this one, and a day without a time starts in it. */
  readonly timeZone: string;
  readonly dates?: DateOrder | undefined;
}

const dateFields: readonly Field[] = ['arrivedAt', 'closedAt', 'wonAt', 'lostAt', 'renewOn'];
const orderWords = { mdy: 'the month first', dmy: 'the day first' };

/** People and CRMs write these where they have no value. */
const placeholder = /^([-–—]+|n\/a|tbd|\(no value\))$/i;
const spreadsheetError = /^#(div\/0!|n\/a|name\?|null!|num!|ref!|value!|error!|#{2,})$/i;

/** Reads the cells of a table's current row by their fields, and names those that cannot be read. */
export class RowReader {
  place: Place;
  hasAmbiguousDate = false;
  private cells: readonly string[] = [];
  private readonly headerCurrencies: readonly string[];
  private readonly decimalMarks = new Set<DecimalMark>();
  /** Holds, for each column of dates, the first date that can have only one order. */
  private readonly settledOrders = new Map<Field, { order: DateOrder; line: number }>();

  /** Holds the columns in which a date that has its year first is after the 12th. */
  private readonly hasLateDays = new Set<Field>();

  constructor(
    private readonly table: Table,
    readonly layout: Layout,
    readonly options: DateOptions,
    private readonly remarks: Remarks,
  ) {
    this.place = { file: table.name, line: table.header.line };
    this.headerCurrencies = splitCurrencies(this.findHeader('value')).currencies;
  }

  /** Calls `read` for each row, after a first pass has seen how each column writes its dates and amounts. */
  async forEachRow(read: () => void): Promise<void> {
    await this.table.forEachRow((row) => this.survey(row));
    await this.table.forEachRow(({ line, cells }) => {
      this.cells = cells;
      this.place = { file: this.table.name, line };
      const fault = this.findFault();
      if (this.isTotals()) this.notice('This row of totals is left out');
      else if (/^(```|~~~)\w*$/.test(cells[0] ?? '') && cells.length === 1)
        this.notice('This Markdown fence is left out');
      else if (fault) this.refuse(fault);
      else read();
    });
  }

  refuse(message: string): void {
    this.remarks.refuse(this.place, message);
  }

  notice(message: string): void {
    this.remarks.notice(this.place, message);
  }

  /** Says whether the table may hold a closing date: it has such a column, or calls its one date something definite. */
  hasOtherDates(): boolean {
    const { indexes } = this.layout;
    return indexes.has('wonAt') || indexes.has('closedAt') || !/^date$/i.test(this.findHeader('arrivedAt'));
  }

  /** Gives the field's cells that have a value. */
  all(field: Field, header?: RegExp): string[] {
    const values: string[] = [];
    for (const index of this.layout.indexes.get(field) ?? []) {
      const cell = this.cells[index];
      if (!cell || placeholder.test(cell) || header?.test(this.layout.columns[index]?.header ?? '') === false)
        continue;
      if (spreadsheetError.test(cell))
        this.refuse(`The cell ${quote(cell)} is a spreadsheet's error. Correct it`);
      else values.push(cell.normalize());
    }
    return values;
  }

  line(field: Field): string | null {
    return toLine(this.all(field)[0] ?? '') || null;
  }

  list(field: Field, separators: RegExp): string[] {
    return [...new Set(this.all(field).flatMap((cell) => splitList(cell, separators)))];
  }

  notes(): string | null {
    return this.all('notes').join('\n\n') || null;
  }

  /** A spreadsheet shows a long number as 1.23457E+11, and saves only those digits. */
  checkDigits(text: string): string {
    if (/^\d([.,]\d+)?e\+\d+$/i.test(text))
      this.refuse(
        `A spreadsheet has shortened the number ${quote(text)}. Import the file as it was exported`,
      );
    return text;
  }

  /** An id is prefixed by its format, so that those of two CRMs never meet. */
  ids(field: Field): string[] {
    return this.list(field, /[;\n]/).map(
      (id) => `${this.layout.format}:${this.checkDigits(id).replace(/[.,]0$|(?<=\d)[,.\s](?=\d{3})/g, '')}`,
    );
  }

  /** Gives null if there is no date, and undefined if it was refused. */
  date(field: Field): CellDate | null | undefined {
    const written = this.line(field);
    if (written === null) return null;
    const settled = this.settledOrders.get(field);
    const order = this.options.dates ?? settled?.order;
    const own = findDateOrder(written);
    if (own && order && own !== order) {
      const other = this.options.dates ? 'the chosen order' : `line ${settled?.line}`;
      this.refuse(`The date ${quote(written)} has ${orderWords[own]}, but ${other} has ${orderWords[order]}`);
      return undefined;
    }
    // A spreadsheet with the other order turns 03/04/2026 into the wrong date, and leaves 23/04/2026 as text.
    if (
      settled &&
      this.table.isSheet &&
      !this.hasLateDays.has(field) &&
      /^\d{4}-(\d\d)-(?!\1)/.test(written)
    ) {
      this.refuse(
        `The date ${quote(written)} may have its day and month swapped, since the one on line ${settled.line} is text. Make them alike`,
      );
      return undefined;
    }
    const date = readDate(written, order, this.options.timeZone);
    if (!('cause' in date)) return date;
    this.hasAmbiguousDate ||= date.isAmbiguous ?? false;
    this.refuse(`The date ${quote(written)} ${date.cause}`);
    return undefined;
  }

  amount(): number | null {
    const written = this.line('value');
    if (written === null) return null;
    const currency = [this.line('currency') ?? '', ...this.headerCurrencies].find((word) => !isDollars(word));
    const amount = currency
      ? { cause: `is in ${quote(currency)}, not in US dollars. Convert it, since Postern keeps one currency` }
      : readAmount(written, this.decimalMarks);
    if (typeof amount !== 'number') {
      this.refuse(`The amount ${quote(written)} ${amount.cause}`);
      return null;
    }
    const cents = Number((amount * 100).toPrecision(15));
    if (!Number.isInteger(cents)) this.notice('The amount is rounded to whole cents');
    return Math.round(cents) / 100;
  }

  private findHeader(field: Field): string {
    return this.layout.columns[this.layout.indexes.get(field)?.[0] ?? -1]?.header ?? '';
  }

  /** A separator too many shifts the cells after it, and a download that broke off ends in half a row. */
  private findFault(): string | undefined {
    const { isSheet, header, minWidth, lastLine } = this.table;
    const width = header.cells.length;
    if (isSheet) return undefined;
    if (this.cells.length > Math.max(width, minWidth) || this.cells.slice(width).some(Boolean))
      return 'This row has more cells than the header. Put quotes around a cell that holds the separator';
    const isCut = this.place.line === lastLine && this.cells.length < width && this.table.shortRowCount === 1;
    return isCut && this.layout.format !== 'spreadsheet'
      ? 'The file ends in the middle of this row. Export it again'
      : undefined;
  }

  private survey({ line, cells }: Row): void {
    const cellOf = (field: Field): string => cells[this.layout.indexes.get(field)?.[0] ?? -1] ?? '';
    const mark = findDecimalMark(cellOf('value'));
    if (mark) this.decimalMarks.add(mark);
    for (const field of dateFields) {
      const order = !this.settledOrders.has(field) && findDateOrder(cellOf(field));
      if (order) this.settledOrders.set(field, { order, line });
      if (/^\d{4}-\d\d-(1[3-9]|[23])/.test(cellOf(field))) this.hasLateDays.add(field);
    }
  }

  /** A company may be called Total, so the row must have only numbers beside that word, and no id. */
  private isTotals(): boolean {
    const { kind, columns } = this.layout;
    const isLabel = (cell: string): boolean => /^((grand|sub) ?)?(totals?|sum)( \(?\d+\)?)?:?$/i.test(cell);
    const labelIndex = this.cells.findIndex(isLabel);
    if (labelIndex < 0 || (kind !== 'deals' && columns[labelIndex]?.field === 'company')) return false;
    return this.cells.every((cell) => isLabel(cell) || !/\p{L}/u.test(cell.replace(/usd/i, '')));
  }
}
