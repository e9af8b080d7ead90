// The libraries that read a workbook hold all of it in memory, and drop a cell's format, which alone says that 5000
// is in euros. So the few parts that are needed are read here.
import { dayMs, spreadsheetEpoch } from '@postern/contracts/days';
import { splitCurrencies } from '../cells/amounts';
import { FileProblem } from '../file-problem';
import { pause } from '../pause';
import type { Row } from './csv-rows';
import { damaged, ZippedXml, type XmlHandlers } from './zipped-xml';

export interface Sheet {
  readonly name: string;
  readonly isHidden: boolean;
  readonly rows: Iterable<Row[]>;
  /** Lists the merged cells that span rows, once the rows have been read. Only the first row has their value. */
  readonly merges: { range: string; line: number }[];
}

interface Workbook {
  readonly zip: ZippedXml;
  readonly strings: string[];
  /** Holds the number format of each cell style. */
  readonly formats: NumberFormat[];
  epoch: number;
}

interface NumberFormat {
  readonly isDate: boolean;
  /** This is a currency or a percent sign, or is empty. */
  readonly unit: string;
}

const maxSheets = 100;
const maxColumns = 16_384;

function parseFormat(id: number, code = ''): NumberFormat {
  const isBuiltInDate = (id >= 14 && id <= 22) || (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  const bare = code.replace(/"[^"]{0,99}"|\[[^\]]{0,99}\]|[\\_*]./g, '');
  const shown = code
    .replace(/\[\$([^\]-]{0,9})[^\]]{0,30}\]|\[[^\]]{0,99}\]|[_*]./g, '"$1"')
    .replaceAll('\\', '');
  const unit =
    id === 9 || id === 10 || bare.includes('%') ? '%' : (splitCurrencies(shown).currencies[0] ?? '');
  return { isDate: isBuiltInDate || /[dy]/i.test(bare), unit };
}

function formatNumber(written: string, format: NumberFormat | undefined, epoch: number): string {
  // A spreadsheet shows 15 digits, and stores binary noise after them.
  const number = Number(Number(written).toPrecision(15));
  if (format?.isDate && number > 0 && number < 1e6) {
    const time = new Date(epoch + Math.round((number * dayMs) / 1000) * 1000);
    return time.toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
  }
  // A fourth decimal keeps 12.125 from being taken for twelve thousand.
  return `${String(number).replace(/\.\d{3}$/, '$&0')} ${format?.unit ?? ''}`;
}

/** Excel writes a control character as in `_x000D_`. */
function unescapeText(text: string): string {
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_match, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

/** Gathers the runs of one text, without the hints on how to pronounce it. */
function gatherText(): Required<XmlHandlers> & { take: () => string } {
  let runs = '';
  let isHint = false;
  return {
    open: (name) => void (isHint ||= name === 'rPh'),
    close(name, text) {
      if (name === 'rPh') isHint = false;
      if ((name === 't' || name === 'v') && !isHint) runs += text;
    },
    take() {
      const text = unescapeText(runs);
      runs = '';
      return text;
    },
  };
}

function toColumnIndex(reference: string): number {
  const letters = /^[A-Z]*/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function* readRows(
  { zip, strings, formats, epoch }: Workbook,
  path: string,
  merges: Sheet['merges'],
): Generator<Row[]> {
  const rows: Row[] = [];
  const text = gatherText();
  let row: Row = { line: 0, cells: [] };
  let cell: Record<string, string> = {};
  let column = -1;
  let formula = '';
  const readCell = (written: string): string => {
    if (cell.t === 's') return strings[Number(written)] ?? '';
    if (cell.t === 'b') return written === '1' ? 'TRUE' : 'FALSE';
    if (cell.t === 'd') return written.replace(/Z$/, '');
    return (cell.t ?? 'n') === 'n' ? formatNumber(written, formats[Number(cell.s ?? 0)], epoch) : written;
  };
  const steps = zip.read(path, {
    open(name, attributes) {
      text.open(name, attributes);
      if (name === 'row') {
        row = { line: Number(attributes.r) || row.line + 1, cells: [] };
        column = -1;
      } else if (name === 'mergeCell') {
        const [top = 0, bottom = top] = attributes.ref?.match(/\d+/g)?.map(Number) ?? [];
        if (bottom > top) merges.push({ range: attributes.ref ?? '', line: top });
      } else if (name === 'c') {
        formula = '';
        cell = attributes;
        column = cell.r ? toColumnIndex(cell.r) : column + 1;
        if (column < 0 || column >= maxColumns) throw new FileProblem(damaged);
      }
    },
    close(name, content) {
      text.close(name, content);
      if (name === 'row') rows.push(row);
      if (name === 'f' && cell.t !== 'str') formula = `=${content}`;
      if (name !== 'c') return;
      const written = text.take();
      if (!written && !formula) return;
      while (row.cells.length < column) row.cells.push('');
      // A formula that no spreadsheet has calculated yet is not an empty cell.
      row.cells[column] = written ? readCell(written).trim() : formula;
    },
  });
  while (!steps.next().done) yield rows.splice(0);
}

export async function readWorkbook(bytes: Uint8Array): Promise<Sheet[]> {
  const zip = new ZippedXml(bytes);
  if (!zip.names.has('xl/workbook.xml'))
    throw new FileProblem(
      'This is not a CSV or .xlsx file. If it is a zip archive, unpack it. Otherwise save it as CSV or .xlsx',
    );
  const read = async (path: string, handlers: XmlHandlers): Promise<void> => {
    for (const steps = zip.read(path, handlers); !steps.next().done;) await pause();
  };
  const workbook: Workbook = { zip, strings: [], formats: [], epoch: spreadsheetEpoch };

  const paths = new Map<string | undefined, string>();
  await read('xl/_rels/workbook.xml.rels', {
    open: (_name, { Id, Target = '' }) =>
      paths.set(Id, Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`),
  });

  const sheets: Sheet[] = [];
  await read('xl/workbook.xml', {
    open(name, attributes) {
      if (name === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? ''))
        workbook.epoch = Date.UTC(1904, 0, 1);
      if (name !== 'sheet') return;
      const path = paths.get(Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1]);
      if (!path || !zip.names.has(path)) throw new FileProblem(damaged);
      const isHidden = (attributes.state ?? 'visible') !== 'visible';
      const merges: Sheet['merges'] = [];
      sheets.push({ name: attributes.name ?? '', isHidden, rows: readRows(workbook, path, merges), merges });
      if (sheets.length > maxSheets) throw new FileProblem(`This workbook has more than ${maxSheets} sheets`);
    },
  });

  const codes = new Map<string | undefined, string | undefined>();
  let isInCellStyles = false;
  await read('xl/styles.xml', {
    open(name, { numFmtId, formatCode }) {
      if (name === 'numFmt') codes.set(numFmtId, formatCode);
      isInCellStyles ||= name === 'cellXfs';
      if (name === 'xf' && isInCellStyles)
        workbook.formats.push(parseFormat(Number(numFmtId), codes.get(numFmtId)));
    },
    close: (name) => (isInCellStyles &&= name !== 'cellXfs'),
  });

  const text = gatherText();
  await read('xl/sharedStrings.xml', {
    open: text.open,
    close: (name, content) =>
      name === 'si' ? workbook.strings.push(text.take()) : text.close(name, content),
  });
  return sheets;
}
