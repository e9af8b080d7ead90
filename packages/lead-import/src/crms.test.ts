import {
  importedClientSchema,
  importedContactSchema,
  importedDealSchema,
} from '@postern/contracts/lead-import';
import { listProblems, read, readWell } from './testing/read-files';

const hubspot = {
  'deals.csv': `Record ID,Deal Name,Deal Stage,Amount,Create Date,Close Date,Deal owner,Associated Contact,Associated Company,Associated Contact IDs,Associated Company IDs,Pipeline
1,Web test,Closed Won,995.0,2025-01-20 09:05,2025-07-04 16:30,Sam Sample,Ann Sample (ann@example.com);Bo Sample (bo@example.com),Acme,12;11,21,Sales
2,Cloud review,Contract Sent,,2025-02-03 10:00,2025-12-01 00:00,,,,12,,Sales`,
  'contacts.csv': `Record ID,First Name,Last Name,Email,Phone Number,Lead Status,Close Date,Primary Associated Company ID
11,Ann,Sample,Ann@Example.com,+1 555 0100,New,,21
12,Bo,Sample,bo@example.com,,,,21`,
  'companies.csv': `Record ID,Company name,Company Domain Name,Phone Number
21,Acme,https://www.acme.example.com/,+1 555 0199`,
};

const pipedrive = {
  'deals.csv': `Deal - ID,Deal - Title,Deal - Value,Deal - Currency of Value,Deal - Stage,Deal - Status,Deal - Deal created,Deal - Won time,Deal - Lost time,Deal - Lost reason,Deal - Contact person,Deal - Organization
1,Web test,5000,USD,Proposal Made,Won,2025-01-10 11:48:59,2025-02-01 08:00:00,,,Ann Sample,Acme
2,Red team,9000,USD,Our own stage,Lost,2025-01-11 11:00:00,,2025-03-01 08:00:00,Price,Ann Sample,Birch
3,Retest,0,USD,Contact Made,Open,2025-01-12 11:00:00,,,,Cy Sample,`,
  'people.csv': `Person - Name,Person - Organization,Person - Email - Work,Person - Email - Home
Ann Sample,Acme,ann@example.com,ann@home.example.com
Ann Sample,Birch,ann@birch.example.com,
Cy Sample,Birch,cy@example.com,`,
  'organizations.csv': 'Organization - Name\nAcme\nBirch',
};

test("HubSpot's files are joined by ids and addresses, with times in the site's zone", async () => {
  const { tables, clients, contacts, deals } = await readWell(hubspot, { timeZone: 'America/New_York' });
  expect(tables.map(({ format, kind }) => `${format} ${kind}`)).toEqual([
    'hubspot deals',
    'hubspot contacts',
    'hubspot companies',
  ]);
  expect(clients).toMatchObject([{ name: 'Acme', domains: ['acme.example.com'] }]);
  expect(contacts).toMatchObject([
    { name: 'Ann Sample', emails: ['ann@example.com'], phone: '+1 555 0100', client: { name: 'Acme' } },
    { name: 'Bo Sample' },
  ]);
  expect(deals).toMatchObject([
    {
      title: 'Web test',
      stage: 'won',
      value: 995,
      arrivedAt: '2025-01-20T14:05:00.000Z',
      closedAt: '2025-07-04T20:30:00.000Z',
      owner: 'Sam Sample',
      people: [{ name: 'Ann Sample' }, { name: 'Bo Sample' }],
    },
    {
      stage: 'proposal',
      value: null,
      closedAt: null,
      people: [{ name: 'Bo Sample' }],
      client: { name: 'Acme' },
    },
  ]);
  for (const client of clients) importedClientSchema.parse(client);
  for (const contact of contacts) importedContactSchema.parse(contact);
  for (const deal of deals) importedDealSchema.parse(deal);
});

test.each([
  ['with', (text) => text],
  ['without', (text) => text.replace(/(Deal|Person|Organization) - (?!Name\n)/g, '')],
])("Pipedrive's files are joined by names %s prefixes, and the status decides", async (_, change) => {
  const files = Object.fromEntries(Object.entries(pipedrive).map(([name, text]) => [name, change(text)]));
  const { contacts, deals } = await readWell(files);
  expect(contacts).toHaveLength(3);
  expect(deals).toMatchObject([
    {
      stage: 'won',
      closedAt: '2025-02-01T08:00:00.000Z',
      people: [{ emails: ['ann@example.com', 'ann@home.example.com'] }],
    },
    { stage: 'lost', lostReason: 'Price', people: [{ emails: ['ann@birch.example.com'] }] },
    { stage: 'replied', value: 0, people: [{ emails: ['cy@example.com'] }], client: { name: 'Birch' } },
  ]);
});

test.each([hubspot, pipedrive])('the order of the files changes no record', async (files) => {
  const { clients, contacts, deals } = await readWell(files);
  expect(await readWell(Object.fromEntries(Object.entries(files).reverse()))).toMatchObject({
    clients,
    contacts,
    deals,
  });
});

test('the same id in two CRMs is two deals', async () => {
  const { deals } = await readWell({ 'a.csv': hubspot['deals.csv'], 'b.csv': pipedrive['deals.csv'] });
  expect(new Set(deals.map(({ key }) => key)).size).toBe(5);
});

test('a name that two contacts have is not guessed', async () => {
  const deals = 'Deal - Title,Deal - Status,Deal - Contact person\nTest,Open,Ann Sample';
  expect(await listProblems({ ...pipedrive, 'deals.csv': deals })).toEqual([
    expect.stringContaining(
      'deals.csv:2: Two contacts are named "Ann Sample" (people.csv:2 and people.csv:3)',
    ),
  ]);
});

test('the preview lists the columns and the stage words, and takes changes to both', async () => {
  const file = 'Title,Stage,Sum due,Price\nA,Parked,10,20\nB,parked,11,21\nC,Proposal,12,22';
  const first = await read(file);
  expect(first.deals).toEqual([]);
  expect(first.problems).toMatchObject([
    { line: 2, message: expect.stringContaining('"Parked"') },
    { line: 3 },
  ]);
  expect(first.tables[0]).toMatchObject({
    columns: [{ field: 'title' }, { field: 'stage' }, { field: null, sample: '10' }, { field: 'value' }],
    stages: [
      { word: 'Parked', stage: null, rows: 2 },
      { word: 'Proposal', stage: 'proposal', rows: 1 },
    ],
  });
  const second = await readWell(file, {
    choices: [{ columns: { 2: 'value' }, stages: { Parked: 'qualified' } }],
  });
  expect(second.tables[0].columns[3].field).toBeNull();
  expect(second.deals.map(({ stage, value }) => `${stage} ${value}`)).toEqual([
    'qualified 10',
    'qualified 11',
    'proposal 12',
  ]);
});

test('two companies of one name stay apart, unless they have one domain', async () => {
  const { clients, deals } = await readWell({
    'companies.csv': `Record ID,Company name,Company Domain Name
1,Acme,acme.example.com
2,Acme,
3,Birch,birch.example.com
4,Birch,birch.example.com`,
    'deals.csv': 'Deal Name,Deal Stage,Associated Company,Associated Company IDs\nTest,New,Acme,2',
  });
  expect(clients.map(({ name }) => name)).toEqual([
    'Acme (acme.example.com)',
    'Acme (ID 2)',
    'Birch',
    'Birch',
  ]);
  expect(deals[0].client.name).toBe('Acme (ID 2)');
});

test('a stage may be followed by its pipeline, and a deleted deal is left out', async () => {
  const { deals, notices } = await readWell({
    'a.csv': 'Record ID,Deal Name,Deal Stage,Create Date\n1,A,Contract Sent (Sales Pipeline),2026-01-02',
    'b.csv': 'Deal - Title,Deal - Stage,Deal - Status\nB,Qualified,Deleted',
  });
  expect(deals).toMatchObject([{ title: 'A', stage: 'proposal' }]);
  expect(notices).toMatchObject([{ file: 'b.csv', line: 2, message: expect.stringContaining('deleted') }]);
});

test('a blank record is left out with a notice, and a row that names nobody is refused', async () => {
  const { notices, clients, contacts } = await readWell({
    'a.csv': 'Record ID,Company name,Create Date\n1,,2026-01-02\n2,Acme,2026-01-02',
    'b.csv': 'Record ID,First Name,Create Date\n1,,2026-01-02\n2,Ann,2026-01-02',
  });
  expect([...clients, ...contacts].map(({ name }) => name)).toEqual(['Acme', 'Ann']);
  expect(notices.map(({ file, line }) => `${file}:${line}`)).toEqual(['a.csv:2', 'b.csv:2']);
  expect(await listProblems('Company,Notes\n,Pays late')).toEqual(['a.csv:2: This row names no company.']);
});
