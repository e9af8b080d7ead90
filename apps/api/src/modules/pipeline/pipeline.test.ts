import { tableNames } from '@postern/contracts/dashboard';
import { parse } from 'csv-parse/sync';
import { system } from '../../platform/actor';
import { enquiry } from '../../testing/samples';
import { databases, startApp } from '../../testing/test-app';

async function signInWithLeads(database) {
  const app = await startApp(database, { TIME_ZONE: 'Asia/Singapore' });
  const post = { path: '/blog/post', referrer: 'https://news.example/', utm: { campaign: '=1+1' } };
  const leads = [
    { time: '2025-11-15T15:59Z', view: post, changes: [{ status: 'won', value: 999 }] },
    {
      time: '2025-11-15T17:00Z',
      view: post,
      fields: { service: 'api-penetration-testing' },
      changes: [{ status: 'won', value: 12_000.5 }],
    },
    { time: '2025-11-15T18:00Z', view: post, changes: [{ status: 'qualified' }, { status: 'lost' }] },
    {
      time: '2025-11-15T19:00Z',
      view: { path: '/' },
      changes: [{ status: 'qualified' }, { status: 'replied' }, { status: 'lost' }],
    },
    {
      time: '2025-11-15T20:00Z',
      view: { path: '/' },
      fields: { attribution: undefined },
      changes: [{ status: 'won' }],
    },
    { time: '2025-11-15T21:00Z', view: { path: '/why' }, fields: { website: 'spam' }, changes: [] },
  ];
  for (const [index, { time, view, fields, changes }] of leads.entries()) {
    app.setTime(time);
    await app.visitor.post('/api/pageview', view);
    await app.visitor.post('/api/contact', {
      ...enquiry,
      message: `Sample message ${index}`,
      attribution: {},
      ...fields,
    });
    for (const change of changes) await app.services.triage.change({ id: index + 1, ...change }, system);
  }
  return app.operator();
}

const toTable = (rows) =>
  rows.map(({ value, visits, enquiries, qualified, won, amount }) => [
    value,
    visits,
    enquiries,
    qualified,
    won,
    amount,
  ]);

describe.each(databases)('on %s', (database) => {
  test('the pipeline follows a day’s enquiries from their visits to their value', async () => {
    const operator = await signInWithLeads(database);
    const { range, totals, rows } = await operator.query('pipeline.funnel', { range: 'today' });
    expect([range.from, totals]).toEqual([
      '2025-11-16',
      { visits: 5, enquiries: 4, qualified: 3, won: 2, amount: 12_000.5 },
    ]);
    expect(toTable(rows.entry)).toEqual([
      ['/blog/post', 2, 2, 2, 1, 12_000.5],
      ['/', 2, 1, 0, 0, 0],
      [null, null, 1, 1, 1, 0],
      ['/why', 1, 0, 0, 0, 0],
    ]);
    expect(rows.source.map(({ value }) => value)).toEqual(['news.example', '', null]);
    expect(toTable(rows.service)).toEqual([
      ['api-penetration-testing', null, 1, 1, 1, 12_000.5],
      ['', null, 3, 2, 1, 0],
    ]);
    const direct = await operator.query('pipeline.funnel', {
      range: 'today',
      filters: { source: '', device: 'tablet' },
    });
    expect(direct.totals).toMatchObject({ visits: 3, enquiries: 1 });
  });

  test('only the enquiries that came from a visit are compared with the visits', async () => {
    const app = await startApp(database);
    await app.visitor.post('/api/pageview', { path: '/' });
    for (const [index, attribution] of [{}, undefined, undefined].entries())
      await app.visitor.post('/api/contact', { ...enquiry, message: `Sample message ${index}`, attribution });
    await app.sql("update message set source = 'Email' where id = 3");
    expect(await app.services.pipeline.funnel({ range: 'today', filters: {} }, 10)).toMatchObject({
      totals: { visits: 1, enquiries: 3 },
      enquiriesFromVisits: 1,
    });
  });

  test('each figure opens exactly as many enquiries as it says', async () => {
    const operator = await signInWithLeads(database);
    const { range, rows } = await operator.query('pipeline.funnel', { range: 'today' });
    for (const [name, { value, enquiries, qualified, won }] of Object.entries(rows).flatMap(([key, list]) =>
      list.map((row) => [key, row]),
    )) {
      const cohort = { ...range, ...(value === null ? { hasUnknownOrigin: true } : { [name]: value }) };
      const lists = await Promise.all(
        [undefined, 'qualified', 'won'].map((reached) =>
          operator.query('inbox.list', { cohort: { ...cohort, reached } }),
        ),
      );
      expect([cohort, ...lists.map(({ messages }) => messages.length)]).toEqual([
        cohort,
        enquiries,
        qualified,
        won,
      ]);
    }
  });

  test('every table exports, and a visitor’s formula stays text', async () => {
    const operator = await signInWithLeads(database);
    const tables = {};
    for (const table of tableNames)
      tables[table] = parse(await operator.query('pipeline.csv', { query: { range: '7d' }, table }), {
        bom: true,
      });
    expect(
      Object.keys(tables).filter((name) => tables[name].length < 2 || tables[name][1][0] === ''),
    ).toEqual(['missing']);
    expect(tables.campaign).toContainEqual(["'=1+1", '2', '3', '3', '0', '0']);
    expect(tables['pipeline-source'].map(([name]) => name)).toEqual([
      'source',
      'news.example',
      'Direct',
      'Unknown',
    ]);
  });
});
