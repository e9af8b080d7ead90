import fc from 'fast-check';
import { listProblems, read, readWell } from './testing/read-files';

const withValues = (values, header = 'Value') =>
  `Title;Stage;${header}\n${values.map((value, index) => `D${index};New;${value}`).join('\n')}`;
const withDates = (dates) => withValues(dates, 'Created');
const listKeys = async (file) => (await readWell(file)).deals.map(({ key }) => key).sort();

test.each([
  [
    ['$12,500.00', '995.0', '12 500', '12,500', "12'500.50"],
    [12_500, 995, 12_500, 12_500, 12_500.5],
  ],
  [
    ['12.500,00', '12.500', '0,5', '1.234.567'],
    [12_500, 12_500, 0.5, 1_234_567],
  ],
  [
    ['USD 5', '5 US$', '12.5k', '9.950E+02', 'n/a'],
    [5, 5, 12_500, 995, null],
  ],
])('the amounts %j are read', async (written, values) => {
  expect((await readWell(withValues(written))).deals.map(({ value }) => value)).toEqual(values);
});

test.each([
  [withValues(['12.500']), 'could be 12.5 or 12500'],
  [withValues(['12,500', '9,50']), 'could be 12.5 or 12500'],
  ...['€5', '5 eur', 'A$5', '£5k'].map((value) => [withValues([value]), 'not in US dollars']),
  ...['Amount (GBP)', 'amount_eur', 'Value €'].map((header) => [
    withValues(['5'], header),
    'not in US dollars',
  ]),
  [withValues(['5;CAD'], 'Value;Currency'), 'not in US dollars'],
  ...['-5', '($5)', '5-'].map((value) => [withValues([value]), 'is negative']),
  ...['about 5', '5-10', '1,23,4', '5%', '2m'].map((value) => [withValues([value]), 'cannot be read']),
  [withValues(['2000000000']), 'from 0 to 1,000,000,000'],
  [withValues(['#REF!']), "spreadsheet's error"],
  [withDates(['03/04/2026']), 'could have the day or the month first'],
  [withDates(['26-01-13']), 'could have the day or the month first'],
  [withDates(['2026-02-30']), 'cannot be read'],
  [withDates(['1970-01-01']), 'is not in the years'],
  [withValues(['ann@'], 'Email'), 'is not an email address'],
  [withValues(['1.23457E+11'], 'Record ID'), 'has shortened the number'],
  [withValues(['Won'], 'Status').replace('New', 'Lost'), 'contradicts the status'],
  [withValues(['2026-01-02'], 'Won on'), 'is open, but the row has a date on which it was won'],
  ['Title,Stage\nA,Won?', 'The stage "Won?" is not known'],
  ['Title,Value\nA,5', 'has no stage'],
  ['Title,Stage\nA,Won', 'is won but has no closing date'],
  ['Title,Stage,Created\nA,Won,2026-01-02', 'is won but has no closing date'],
  ['Title,Stage\n,New', 'has no title, company or person'],
])('%j is refused by line', async (file, cause) => {
  expect((await read(file)).problems).toMatchObject([{ line: 2, message: expect.stringContaining(cause) }]);
});

test.each([
  [['03/04/2026', '23/04/2026'], undefined],
  [['4/3/26', '4/23/26'], undefined],
  [['03.04.2026'], 'dmy'],
  [['04/03/2026 12:00 AM'], 'mdy'],
  [['3-Apr-26'], undefined],
  [['46115'], undefined],
  [['2026-04-02T22:00:00Z'], 'mdy'],
])("the first of the dates %j is April 3 in the site's zone", async (written, dates) => {
  const { deals } = await readWell(withDates(written), { dates, timeZone: 'Europe/Berlin' });
  expect(deals[0].arrivedAt).toBe('2026-04-02T22:00:00.000Z');
});

test('a column of dates must agree with itself and with the chosen order', async () => {
  expect(await listProblems(withDates(['23/04/2026', '04/23/2026']))).toEqual([
    'a.csv:3: The date "04/23/2026" has the month first, but line 2 has the day first.',
  ]);
  expect(await listProblems(withDates(['23/04/2026']), { dates: 'mdy' })).toEqual([
    'a.csv:2: The date "23/04/2026" has the day first, but the chosen order has the month first.',
  ]);
  expect((await read(withDates(['03/04/2026']))).needsDateOrder).toBe(true);
});

test("a sheet's only date is also that of its wins, and a notice says so", async () => {
  const { deals, notices } = await readWell('Client,Status,Date\nAcme,Won,2024-05-06\nBirch,Won,2024-05-07');
  expect(deals[0].closedAt).toBe('2024-05-06T00:00:00.000Z');
  expect(notices).toMatchObject([{ line: 2, message: expect.stringContaining('(also on 1 more line)') }]);
});

test("Postern's own exports of clients and contacts are read", async () => {
  const { clients, contacts } = await readWell({
    'contacts.csv': `Name,Email,Phone,Company\n"Ann @ Acme","ann@example.com; a@example.org","'+1 555 0100","Acme"`,
    'clients.csv':
      'Company,Domain,Renewal date,Notes\n"Acme","example.com; example.org","2027-03-04","Pays late"',
  });
  expect(clients).toMatchObject([
    { domains: ['example.com', 'example.org'], renewOn: '2027-03-04', notes: 'Pays late' },
  ]);
  expect(contacts).toMatchObject([
    {
      name: 'Ann @ Acme',
      emails: ['ann@example.com', 'a@example.org'],
      phone: '+1 555 0100',
      client: { name: 'Acme' },
    },
  ]);
});

test('a company that is called Total is no row of totals', async () => {
  expect((await readWell('Company,Name,Phone\nTotal,,555 0100')).clients).toMatchObject([{ name: 'Total' }]);
});

test('a second name for an address, and names beside a list of addresses, get a notice', async () => {
  const { notices } = await readWell(`Contact,Email,Stage,Date
Ann,a@example.com,New,2026-01-02
Bo,a@example.com,New,2026-01-02
Cy; Di,c@example.com; d@example.com,New,2026-01-02`);
  expect(notices.map(({ line }) => line)).toEqual([3, 4]);
});

test('a name alone never joins someone of another company', async () => {
  const { deals } = await readWell({
    'a.csv': 'Name,Email,Company\nAnn,ann@example.com,Acme',
    'b.csv': 'Name,Company,Stage\nAnn,Birch,New\nann,ACME,New',
  });
  expect(deals.map(({ people }) => people[0].emails)).toEqual([[], ['ann@example.com']]);
});

test('a deal that two files have is read once, unless they disagree', async () => {
  const file = 'Record ID,Deal Name,Deal Stage,Amount\n7,A,Contract Sent,5';
  expect((await readWell({ 'a.csv': file, 'b.csv': file })).deals).toHaveLength(1);
  expect(await listProblems({ 'a.csv': file, 'b.csv': `${file}0` })).toEqual([
    expect.stringContaining('b.csv:2: This deal is also at a.csv:2'),
  ]);
});

test('keys stay as they were released, because they are stored', async () => {
  expect(await listKeys('Record ID,Deal Name,Deal Stage\n7,A,New')).toEqual([
    'a0fb8524d311d2a0c40424c6ce1c0d4d',
  ]);
  expect(await listKeys('Title,Client,Stage,Date\nA,Acme,New,2026-01-02')).toEqual([
    '8fab989f08984659e08e38ae65e41fac',
  ]);
});

test("a spreadsheet's own numbers are no keys", async () => {
  expect(await listKeys('ID,Title,Stage\n1,A,New')).not.toEqual(await listKeys('ID,Title,Stage\n1,B,New'));
});

test('every row has its own key, which is the same with other columns, order and spelling', async () => {
  const row = fc.record({
    title: fc.constantFrom('Web test', 'Retest'),
    client: fc.constantFrom('Acme', 'Birch'),
    day: fc.integer({ min: 1, max: 3 }),
    cents: fc.nat(1e9),
  });
  const property = fc.asyncProperty(fc.array(row, { minLength: 1 }), async (rows) => {
    const first = rows.map(
      ({ title, client, day, cents }) => `${title},${client},2026-03-0${day} 09:00,New,${cents / 100}`,
    );
    const later = rows.map(
      ({ title, client, day }) => `x;Proposal;${day} Mar 2026;${client.toUpperCase()};${title}`,
    );
    const { deals } = await readWell(['Title,Client,Created,Stage,Value', ...first].join('\n'));
    expect(deals.map(({ value }) => value)).toEqual(rows.map(({ cents }) => cents / 100));
    expect(await listKeys(['Extra;Status;Date;Company;Deal', ...later.reverse()].join('\n'))).toEqual(
      deals.map(({ key }) => key).sort(),
    );
  });
  await fc.assert(property, { seed: 24, numRuns: 50 });
});

test('a column that is only guessed to hold notes is kept, and named', async () => {
  const { deals, notices } = await readWell(
    'Title,Stage,Date,Notes,Remarks\nA,New,2026-01-02,Net 30,Checked',
  );
  expect(deals[0].notes).toBe('Net 30\n\nChecked');
  expect(notices).toMatchObject([{ line: 1, message: 'The column "Remarks" is added to the notes.' }]);
});
