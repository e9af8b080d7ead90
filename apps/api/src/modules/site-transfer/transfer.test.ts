import { readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { samplePng } from '@postern/blog-import/testing/sample-files';
import { system } from '../../platform/actor';
import { post } from '../../testing/samples';
import { exportFolder, importFiles, readFolder, writeFolder } from '../../testing/site-folders';
import { databases, startApp } from '../../testing/test-app';

const tables = [
  'site_section',
  'site_change',
  'claim',
  'post',
  'post_revision',
  'stored_file',
  'library_entry',
  'file_piece',
  'redirect',
  'image',
];
const readTables = (app) => Promise.all(tables.map((table) => app.sql(`select * from ${table}`)));

const header = 'kind,title,date,url,cve,vendor,severity,authors';

const wholeSite = {
  'brand.yaml': 'name: Example Labs\ncolor: "#1a5fb4"\nlogo: logo.png\n',
  'logo.png': samplePng(1),
  'claims.yaml': 'soc2:\n  isOn: no\nreply:\n  confirmedAt: 2026-01-05\n  expiresOn: 2027-01-05\n',
  'services/radio.yaml': 'title: Radio\nshortTitle: Radio\ndescription: We test radios.\nicon: Wireless\n',
  'about.yaml': 'timeline:\n  - year: 2019\n    title: no\n    description: |\n      Two\n      lines\n',
  'people.csv': `name,role,links\n"=Sample, Tester",'quoted,https://example.com/a https://example.com/b\n`,
  'publications.csv': `${header}\nreport,A review,2025-03-04,/files/a review.pdf,,,,\n`,
  'redirects.csv': 'from,to\n/old,/pricing\n',
  'pages/pricing.md': '---\ntitle: Pricing\nfooterLink: Prices\n---\n\n    code\n\n---\nText',
  'pages/later.md': '---\ntitle: Later\npath: /a/b\ndraft: true\n---\n',
  'files/a review.pdf': Buffer.alloc(300_000, 1),
};

test.each(databases)(
  'on %s, a site moves whole to the other database, and importing its export changes nothing',
  async (database) => {
    const app = await startApp(database);
    expect((await importFiles(app, wholeSite)).problems).toEqual([]);
    const { path } = await app.services.images.store(samplePng(2));
    const status = await app.publishPage({ slug: '/first' });
    await app.services.editor.publish(
      {
        ...status,
        fields: { ...post, slug: '/second', content: `![](${path})` },
      },
      system,
    );
    expect((await app.stateOf('/about')).copy).toMatchObject({
      timeline: [{ year: '2019', title: 'no', description: 'Two lines' }],
      people: [
        {
          name: '=Sample, Tester',
          role: "'quoted",
          links: ['https://example.com/a', 'https://example.com/b'],
        },
      ],
    });

    const folder = await exportFolder(app);
    expect(readFolder(folder)['people.csv']).toContain(`"'=Sample`);
    const stored = await readTables(app);
    expect(await app.services.siteTransfer.import(folder)).toEqual({
      problems: [],
      changes: [],
      kept: [],
      notes: [],
    });
    expect(await readTables(app)).toEqual(stored);

    const other = await startApp(databases.find((name) => name !== database) ?? database);
    await other.services.siteTransfer.import(folder);
    expect(readFolder(await exportFolder(other))).toEqual(readFolder(folder));
    expect((await other.sql('select name from site_section order by name')).map(({ name }) => name)).toEqual([
      'about',
      'brand',
      'people',
      'publications',
      'services/radio',
    ]);
    expect((await other.visitor.get('/first')).headers.location).toBe('/second');
    const paths = [path, '/pricing', '/services/radio', '/files/a%20review.pdf', '/a/b'];
    expect(await Promise.all(paths.map(async (url) => (await other.visitor.get(url)).statusCode))).toEqual([
      200, 200, 200, 200, 404,
    ]);
  },
);

test('a new installation’s export stores nothing, even with settings in the environment', async () => {
  const app = await startApp('SQLite', { SITE_NAME: 'From the Environment' });
  const folder = await exportFolder(app);
  expect(readFolder(folder)).toMatchObject({
    'brand.yaml': expect.stringContaining('name: From the Environment'),
    'publications.csv': expect.stringMatching(`${header},id\r\n$`),
  });
  await app.services.siteTransfer.import(folder);
  expect((await readTables(app)).flat()).toEqual([]);
});

test('an import leaves alone what it does not mention, and a dry run changes nothing', async () => {
  const app = await startApp('SQLite');
  await importFiles(app, wholeSite);
  const part = {
    'brand.yaml': 'Founder-Name: Sample Founder',
    'people.csv': 'name,bio\nSample Other,\n"=sample, tester",A bio',
    'redirects.csv': 'from,to\n/older,/old',
    'pages/pricing.md': '---\ntitle: Pricing\n---\nNew text',
  };
  const stored = await readTables(app);
  expect((await importFiles(app, part, { isDryRun: true })).changes).toHaveLength(4);
  expect(await readTables(app)).toEqual(stored);

  await importFiles(app, part);
  const { settings, copy } = await app.stateOf('/about');
  expect([settings.name, settings.founderName]).toEqual(['Example Labs', 'Sample Founder']);
  expect(copy.people).toMatchObject([{ name: 'Sample Other' }, { bio: 'A bio', role: "'quoted" }]);
  expect((await app.stateOf('/pricing')).article).toMatchObject({
    excerpt: 'New text',
    page: { footerLabel: 'Prices' },
  });
  expect(await app.services.redirects.list()).toHaveLength(2);
});

test.each([
  ['clean', `${header}\nadvisory,"Café; a, b",2025-03-14,,,,High,\n`],
  [
    'with semicolons and a BOM',
    `\uFEFF${header.replaceAll(',', ';')}\r\nadvisory;"Café; a, b";14.03.2025;;;;High;\r\n;;;;;;;\r\n`,
  ],
  [
    'with a title, other letter case and empty rows',
    'Our work,,,\n\n"Date", Kind ,TITLE,Severity,Notes\n\n3/14/2025,Advisories,"Café; a, b",HIGH,x\n,,,,\n',
  ],
  [
    'with tabs, as UTF-16',
    Buffer.from('\uFEFFkind\ttitle\tdate\tseverity\nadvisory\tCafé; a, b\tMarch 14, 2025\thigh', 'utf16le'),
  ],
  [
    'as Windows-1252, with a line that names the separator',
    Buffer.from('sep=;\nkind;title;date;severity\nadvisory;"Café; a, b";2025/3/14;High', 'latin1'),
  ],
])('a table that is saved %s gives the same', async (_, text) => {
  const app = await startApp('SQLite');
  await importFiles(app, { 'Publications.CSV': text });
  expect((await app.stateOf('/publications')).copy.publications).toMatchObject([
    { kind: 'advisory', title: 'Café; a, b', date: '2025-03-14', severity: 'High' },
  ]);
});

test.each([
  ['home.yaml', 'hero:\n  headline: A\n lead: B\n', ':3: This is not valid YAML'],
  ['home.yaml', 'hero:\n  headlin: A\n', ':2: There is no field "headlin"'],
  [
    'home.yaml',
    `facts:\n  - value: 1\n    label: A\n  - value: ${'9'.repeat(11)}\n    label: B`,
    ':4: Value must be at most 10',
  ],
  ['home.yaml', 'hero:\n  lead: {product}', ':2: Introduction must be text. Put it in quotes'],
  ['home.yaml', 'hero:\n  lead: Rated #1 by nobody', ':2: Introduction holds a #'],
  ['brand.yaml', 'name: A\ncolor: #1a5fb4', ':2: Brand color holds a #'],
  ['brand.yaml', 'name: A\nlogo: none.png', ':2: none.png cannot be read (ENOENT)'],
  ['brand.yaml', 'color: "#1a5fb4"\nname:\u00a0A', ':2: This has a no-break space'],
  ['pages/a.md', '---\ntitle: A\nfooterLink: true\n---\nA', ':3: footerLink must be the words'],
  ['why.yaml', 'isOn: maybe', ':1: Show this page must be true or false'],
  ['homepage.yaml', 'a: b', ': There is no such section'],
  ['claims.yaml', 'soc2:\n  isOn: true\n  expiresOn: soon', ':3: expiresOn must be a day'],
  ['services/radio.yaml', 'title: Radio\nshortTitle: Radio', ':1: Summary is required'],
  [
    'publications.csv',
    `${header}\ntalk,"Two\nlines",2025-01-01\n\nposter,A,2025-01-01`,
    ':5: Kind must be one of',
  ],
  [
    'publications.csv',
    `${header}\ntalk,A,03/04/2025`,
    ':2: The date "03/04/2025" could have the day or the month first',
  ],
  ['publications.csv', `${header}\ntalk,A,2025-01-01,javascript:alert(1)`, ':2: Link, file or post must be'],
  ['people.csv', 'name,role\nA,B\n"C,D\nE,F', ':3: A quoted cell is not closed'],
  ['people.csv', 'name,role\nA,B,C', ':2: This row has more cells'],
  ['people.csv', '```csv\nname,role\nA,B\n```', ':1: This line is a Markdown fence'],
  ['people.csv', 'name,id\nA,1\nB,1', ':3: Line 2 has the id "1" too'],
  ['redirects.csv', 'from,to\n/a,/\n/About/,/', ':3: /About/ is in use'],
  ['redirects.csv', 'from,to\n/good,/', ':2: /good is in use'],
  ['redirects.csv', 'from,to\n/files/good.txt,/', ':2: /files/good.txt is in use'],
  ['people.csv', 'who,what\nA,B', ':1: There is no header'],
  ['redirects.csv', 'from,to\n\n/a,/b\n/b,/a', ':3: This would be a loop'],
  ['pages/a.md', '---\ntitle: A\npath: /admin\n---\nText', ':3: The path /admin belongs to Postern'],
  ['pages/a.md', '# A', ':1: A page must start with its title'],
  ['files/empty.pdf', '', ': The file is empty'],
])('in %s, %j is named with its line and cause, and nothing changes', async (file, text, cause) => {
  const app = await startApp('SQLite');
  const good = {
    'contact.yaml': 'title: Write',
    'pages/good.md': '---\ntitle: Good\n---\nText',
    'files/good.txt': 'Text',
  };
  const { problems } = await importFiles(app, { ...good, [file]: text });
  expect(problems[0]).toContain(file + cause);
  expect((await readTables(app)).flat()).toEqual([]);
});

test('a link out of the folder is not published, and a failure while storing undoes everything', async () => {
  const app = await startApp('SQLite');
  const folder = writeFolder({ 'files/good.txt': 'Text' });
  symlinkSync(join(writeFolder({ secret: 'Secret' }), 'secret'), join(folder, 'files/link.txt'));
  expect((await app.services.siteTransfer.import(folder)).problems).toEqual([
    expect.stringContaining('leads out of the folder'),
  ]);

  await app.sql("create trigger fail before insert on redirect begin select raise(abort, 'failed'); end");
  await expect(importFiles(app, wholeSite)).rejects.toThrow();
  expect((await readTables(app)).flat()).toEqual([]);
});

test('an export replaces an edited file only when forced, and one file of it can be imported', async () => {
  const app = await startApp('SQLite');
  const { siteTransfer } = app.services;
  const folder = await exportFolder(app);
  writeFileSync(join(folder, 'brand.yaml'), 'name: Edited');
  writeFileSync(join(folder, 'why.yaml'), 'isOn: false');
  await expect(siteTransfer.export(folder)).rejects.toThrow('brand.yaml and 1 more would be overwritten');
  expect((await siteTransfer.import(join(folder, 'brand.yaml'))).changes).toEqual([
    'section   brand: 1 change',
  ]);
  await siteTransfer.export(folder, { force: true });
  expect(readFolder(folder)).toMatchObject({
    'brand.yaml': expect.stringContaining('name: Edited'),
    'why.yaml': expect.stringContaining('isOn: true'),
  });
});

test('a new path in a page’s file moves the page, and an image that is used is not called ignored', async () => {
  const app = await startApp('SQLite');
  const page = (path) => ({ 'pages/pricing.md': `---\ntitle: Pricing\npath: ${path}\n---\nA sample` });
  await importFiles(app, page('/pricing'));
  const { notes } = await importFiles(app, {
    ...page('/prices'),
    'brand.yaml': 'logo: a.png',
    'a.png': samplePng(1),
  });
  expect([notes, (await app.visitor.get('/pricing')).headers.location]).toEqual([
    ['The page at /pricing moves to /prices.'],
    '/prices',
  ]);
});

test('a private file is left out of an export, and an import refuses its name', async () => {
  const app = await startApp('SQLite');
  await app.addFile('tax.pdf', Buffer.from('Private'), { isPublic: false });
  await importFiles(app, { 'files/slides.pdf': 'Public' });
  expect((await app.visitor.get('/files/slides.pdf')).body).toBe('Public');
  expect(readdirSync(join(await exportFolder(app), 'files'))).toEqual(['slides.pdf']);

  for (const content of ['Private', 'Other'])
    expect((await importFiles(app, { 'files/tax.pdf': content })).problems).toEqual([
      expect.stringContaining('files/tax.pdf: The library has a private file of this name'),
    ]);
  expect((await app.visitor.get('/files/tax.pdf')).statusCode).toBe(404);
});

test('an import notes the links that it breaks or adds dead, in a dry run too', async () => {
  const app = await startApp('SQLite');
  await app.publishPage({ slug: '/pricing' });
  await app.publishPage({ slug: '/work', title: 'Work', content: '[Prices](/pricing) [Us](/about)' });
  const files = {
    'about.yaml': 'isOn: no\n',
    'pages/pricing.md': '---\ntitle: Pricing\ndraft: true\n---\nText',
    'pages/talks.md': '---\ntitle: Talks\n---\n[Here](/files/slides.pdf) [Not here](/files/slieds.pdf)',
    'files/slides.pdf': '%PDF',
    'redirects.csv': 'from,to\n/old-talks,/talks\n/old-work,/wrok\n',
  };
  for (const isDryRun of [true, false])
    expect((await importFiles(app, files, { isDryRun })).notes).toEqual([
      'The page /pricing had another text, which stays among its revisions.',
      'This leaves a dead link. Redirect from /old-work: /wrok is not found.',
      'This leaves a dead link. Work: /pricing is not published.',
      'This leaves a dead link. Work: /about is switched off.',
      'This leaves a dead link. Talks: /files/slieds.pdf is not found.',
    ]);
});
