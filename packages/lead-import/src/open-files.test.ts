import { maxLeadImport } from '@postern/contracts/lead-import';
import { fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { strToU8, zipSync } from 'fflate';
import { openFiles } from './open-files';
import { listProblems, read, readWell } from './testing/read-files';
import { date, makeWorkbook, number } from './testing/workbook';

const plain = 'Company,Stage,Value,Notes\nCafé,New,5,"One, “two”\nthree"\nTotal,Proposal,7,\n';
const expected = [
  { client: { name: 'Café' }, value: 5, notes: 'One, “two”\nthree' },
  { client: { name: 'Total' }, value: 7, notes: null },
];
const separate = (separator) => plain.replace(/,(?! )/g, separator);

test.each([
  ['semicolons', separate(';')],
  ['tabs', separate('\t')],
  ['spaces after separators', separate(', ')],
  ['a sep= line', `sep=^\n${separate('^')}`],
  ['a byte order mark and Windows line ends', `\uFEFF${plain.replaceAll('\n', '\r\n')}`],
  ['old Mac line ends', plain.replaceAll('\n', '\r')],
  ['UTF-16', Buffer.from(`\uFEFF${separate('\t')}`, 'utf16le')],
  ['Windows-1252', Buffer.from(plain.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  ['a title, empty rows and totals', `Deals; 2026\n\n${plain},,,\n\nTotal,,12,\n`],
  ['a repeated header in capitals', `${plain}Company,Stage,Value,Notes`.replace(/Stage/g, 'STAGE')],
])('a file with %s is read', async (_, content) => {
  expect((await readWell(content)).deals).toMatchObject(expected);
});

test('a large file keeps its quoted line breaks and its line numbers', async () => {
  const notes = (index) => `é${'\n"x"'.repeat(index % 7)}`;
  const rows = Array.from(
    { length: 5000 },
    (_, index) => `D${index},New,"${notes(index).replaceAll('"', '""')}"\n`,
  );
  const text = `Title,Stage,Notes\n${rows.join('')}`;
  const { deals } = await readWell(text.replaceAll('\n', '\r\n'));
  expect(deals.map((deal) => deal.notes)).toEqual(rows.map((_, index) => notes(index)));
  expect(deals.at(-1).line).toBe(text.split('\n').findIndex((line) => line.startsWith('D4999')) + 1);
});

test.each([
  ['Title,Stage,Value,Notes\nA,New,12,500,\nB,New,1,', 'a.csv:2: This row has more cells'],
  ['Title,Stage\n"A,New\nB,New', 'a.csv:2: A quoted cell is not closed'],
  ['Title,Stage\n"A,New\nB,New\n"C",New', 'a.csv:2: A quoted cell is not closed'],
  ['Record ID,Deal Name,Deal Stage,Amount,Pipeline\n1,A,New,12', 'a.csv:2: The file ends in the middle'],
  ['Title,Stage,Value,Value\nA,New,1,2', 'a.csv:1: The columns "Value" and "Value" both'],
  ['Kunde,Betrag\nAcme,5', 'a.csv:1: No column names a deal'],
  ['', 'a.csv: This file is empty'],
  ['%PDF-1.7', 'a.csv: This file is a PDF. Save it as CSV'],
  ['[{"name":"A"}]', 'a.csv: This file is JSON'],
  [Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0), 'a.csv: This file is an old Excel file'],
  [zipSync({ 'content.xml': strToU8('<a/>') }), 'a.csv: This is not a CSV or .xlsx file'],
  [makeWorkbook({ A: [['Title']] }).slice(0, 300), 'a.csv: This workbook is damaged'],
])('a bad file is named with its cause (%#)', async (content, start) => {
  expect(await listProblems(content)).toEqual([expect.stringContaining(start)]);
});

const header = ['Title', 'Stage', 'Value', 'Date'];

test.each([
  ['', 46_023.5],
  ['date1904="1"', 44_561.5],
])("a workbook's dates and numbers are read exactly (%s)", async (properties, days) => {
  const rows = [
    header,
    ['A', 'New', number(1234.5600000000002, 2), date(days)],
    ['B', 'New', number(12_000, 4)],
  ];
  const sheets = { About: [['Notes']], Deals: rows, People: [['Email'], ['ann@example.com']] };
  const result = await readWell(
    { 'a.xlsx': makeWorkbook(sheets, properties) },
    { timeZone: 'Europe/Berlin' },
  );
  expect(result.deals).toMatchObject([
    { value: 1234.56, arrivedAt: '2026-01-01T11:00:00.000Z' },
    { value: 12_000 },
  ]);
  expect(result.contacts).toMatchObject([{ file: 'a.xlsx (People)', line: 2 }]);
  expect(result.notices[0]).toMatchObject({
    file: 'a.xlsx (About)',
    message: expect.stringContaining('left out'),
  });
});

test.each([
  [[['A', 'New', number(5, 3)]], 'is not in US dollars'],
  [[['A', 'New', '<c><f>B1*2</f></c>']], 'The amount "=B1*2" cannot be read'],
  [[['A', 'New'], '<mergeCell ref="A2:A3"/>'], 'The cells A2:A3 are merged'],
  [
    [
      ['A', 'New', '', date(46_024)],
      ['B', 'New', '', '23/01/2026'],
    ],
    'day and month swapped',
  ],
])('what only a workbook can get wrong is named (%#)', async (rows, cause) => {
  const { problems } = await read(makeWorkbook({ Deals: [header, ...rows] }));
  expect(problems).toMatchObject([{ line: 2, message: expect.stringContaining(cause) }]);
});

test('files that are too large together are refused unread', async () => {
  const file = {
    name: 'a.csv',
    size: maxLeadImport.bytes / 2 + 1,
    slice: null,
  };
  expect((await openFiles([file, file])).problems[0].message).toContain('at most 50 MB');
});

test('the rows of all files count toward the limit', async () => {
  const file = (count) => new File([`Company\n${'A\n'.repeat(count)}`], 'a.csv');
  expect((await openFiles([file(maxLeadImport.rows - 1), file(1)])).problems).toEqual([]);
  const { problems } = await openFiles([file(maxLeadImport.rows - 1), file(2)]);
  expect(problems[0].message).toContain('at most 50,000 rows');
});

test('a workbook that unpacks huge, or repeats a long text, is refused', async () => {
  const huge = Buffer.from(zipSync({ 'xl/workbook.xml': new Uint8Array(1) }, { level: 0 }));
  const unpackedSizeOffset = 24;
  huge.writeUInt32LE(1e9, huge.indexOf('PK\x01\x02') + unpackedSizeOffset);
  expect(await listProblems(huge)).toEqual([expect.stringContaining('unpacks to more than 250 MB')]);
  const repeats = makeWorkbook({ A: [['x'.repeat(30_000), ...Array(2000).fill('<c t="s"><v>0</v></c>')]] });
  expect(await listProblems(repeats)).toEqual([expect.stringContaining('at most 50 MB of text')]);
});

test(
  'any text gives records or problems',
  () =>
    fuzz(
      [',', ',', ';', 'Won', 'New', '1/2/2026', '2026-01-13', '$1.234', 'a@example.com', '(', ')', '<'],
      async (text) => {
        const { deals, problems } = await read(
          `Title,Stage,Value,Date,Contact,Email,Domain\nA,New,1,,,,\n${text}`,
        );
        expect(deals.length > 0).toBe(problems.length === 0);
      },
    ),
  fuzzTimeoutMs,
);
