import fc from 'fast-check';
import { clientAt, desktopAgent } from '../../testing/browser';
import { naiveTraffic } from '../../testing/naive-traffic';
import { enquiry } from '../../testing/samples';
import { databases, minutes, startApp } from '../../testing/test-app';

const phoneAgent = 'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0';
// The addresses are only looked up in the shipped country file.
const people = [
  {
    address: '8.8.8.8',
    userAgent: desktopAgent,
    traits: { country: 'US', device: 'desktop', browser: 'Chrome' },
  },
  {
    address: '8.8.8.8',
    userAgent: phoneAgent,
    traits: { country: 'US', device: 'mobile', browser: 'Firefox' },
  },
  {
    address: '2003::1',
    userAgent: desktopAgent,
    traits: { country: 'DE', device: 'desktop', browser: 'Chrome' },
  },
  {
    address: '10.0.0.1',
    userAgent: phoneAgent,
    traits: { country: '', device: 'mobile', browser: 'Firefox' },
  },
];
const longPage = `/${'long-'.repeat(30)}`;
const pages = ['/', '/about', "/it's", longPage];

const anyEvent = fc.record({
  kind: fc.constantFrom('view', 'view', 'view', 'view', 'view', 'view', 'leave', 'leave', 'enquiry'),
  gapMs: fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: 0, max: minutes(7) }) },
    fc.constantFrom(minutes(30), minutes(200)),
  ),
  person: fc.constantFrom(...people),
  page: fc.constantFrom(...pages),
  isMissing: fc.constantFrom(false, false, false, true),
  source: fc.constantFrom('', 'news?', 'x'.repeat(80)),
  campaign: fc.constantFrom('', "spring\\'); --"),
  seconds: fc.integer({ min: 0, max: 2500 }),
  endsBatch: fc.constantFrom(false, false, true),
});

/** Generates bursts of traffic. Each begins just before midnight, and some of those nights end a month or change the clocks. */
function generateEvents(seed, offset) {
  return ['2026-08-31', '2026-09-30', '2026-10-15', '2026-10-31', '2026-11-04'].flatMap((day, burst) => {
    let at = Date.parse(`${day}T23:20${offset}`);
    return fc
      .sample(anyEvent, { seed: seed + burst, numRuns: 70, unbiased: true })
      .map((event) => ({ ...event, at: (at += event.gapMs) }));
  });
}

async function sendEvents(app, events) {
  const { traffic } = app.services;
  const queued = [];
  for (const { kind, at, person, page, isMissing, source, campaign, seconds, endsBatch } of events) {
    if (kind === 'enquiry' || endsBatch) await Promise.all(queued.splice(0));
    app.setTime(at);
    const client = clientAt(person.address, person.userAgent);
    const view = {
      path: page,
      userAgent: null,
      referrer: null,
      notFound: isMissing,
      utm: { source: source || null, campaign: campaign || null },
    };
    if (kind === 'enquiry')
      await app.services.submissions.submitEnquiry(() => ({ ...enquiry, attribution: {} }), { client });
    else
      queued.push(
        kind === 'view'
          ? traffic.recordView(view, client)
          : traffic.recordLeave({ ...view, visibleSeconds: seconds }, client),
      );
  }
  await Promise.all(queued);
}

const customRange = (from, to) => ({ range: 'custom', from, to });
const ranges = [
  { range: '12m' },
  { range: '30d' },
  customRange('2026-11-01', '2026-11-01'),
  customRange('2026-09-30', '2026-09-30'),
  customRange('2026-09-01', '2026-10-16'),
  customRange('2026-10-01', '2026-10-31'),
];
const filterSets = [
  {},
  { page: '/about' },
  { page: longPage },
  { source: '' },
  { source: 'x'.repeat(80) },
  { entry: "/it's" },
  { country: 'US' },
  { page: '/', source: 'news?' },
  { country: 'US', device: 'desktop' },
  { campaign: 'spring', device: 'mobile', browser: 'Firefox' },
];

async function rebuild(app) {
  const months = [];
  for await (const { corrected } of app.services.rebuilder.rebuild()) months.push(corrected);
  return months;
}

const readRollups = (app) =>
  Promise.all(
    ['rollup order by 1, 2, 3, 4', 'visit_stat order by 1'].map((table) => app.sql(`select * from ${table}`)),
  );

describe.each(databases)('on %s', (database) => {
  test.each([
    ['UTC', 'Z', 10],
    ['America/New_York', '-04:00', 20],
    ['Asia/Kathmandu', '+05:45', 30],
  ])(
    'in %s, every panel equals a naive count of the events',
    async (TIME_ZONE, offset, seed) => {
      const app = await startApp(database, { TIME_ZONE });
      const { dashboard } = app.services;
      const events = generateEvents(seed, offset);
      await sendEvents(app, events);
      const naive = naiveTraffic(events, TIME_ZONE);
      await app.services.packedDays.packAll();
      expect((await app.sql('select day from packed_day')).length).toBeGreaterThan(7);

      for (const query of ranges.flatMap((range) => filterSets.map((filters) => ({ ...range, filters })))) {
        const shown = await dashboard.overview(query);
        const { range, grain, series } = shown;
        const { filters } = query;
        const views = naive.viewsIn(range, filters);
        const inBucket = (at) =>
          views.filter((view) =>
            grain === 'hour'
              ? Math.floor((view.at - Date.parse(at)) / minutes(60)) === 0
              : view.day.startsWith(at),
          );
        expect({ query, ...shown }).toMatchObject({
          query,
          totals: naive.totals(range, filters),
          previous: { totals: naive.totals(shown.previous.range, filters) },
          breakdowns: naive.breakdowns(range, filters),
          series: series.map(({ at }) => ({
            views: inBucket(at).length,
            visitors: naive.visitorsIn(inBucket(at)),
          })),
        });
        expect(series.reduce((sum, point) => sum + point.views, 0)).toBe(views.length);
        expect(await dashboard.overview({ ...query, fromRaw: true })).toEqual(shown);
        expect((await dashboard.recentViews(query)).map(({ timestamp }) => Date.parse(timestamp))).toEqual(
          views
            .map(({ at }) => at)
            .reverse()
            .slice(0, 100),
        );
        expect((await dashboard.popularPages(query)).reduce((sum, page) => sum + page.count, 0)).toBe(
          views.length,
        );
        for (const { date, uniqueVisitors, avgTimeOnSite } of await dashboard.dailyStats(query)) {
          const { visitors, visits, seconds } = naive.totals({ from: date, to: date }, filters);
          expect([uniqueVisitors, avgTimeOnSite]).toEqual([visitors, Math.round(seconds / visits || 0) / 60]);
        }
      }
      expect((await dashboard.dailyStats()).slice(0, 7)).toEqual(
        await dashboard.dailyStats({ range: '12m', filters: {} }),
      );
      expect(await rebuild(app)).toEqual([0, 0, 0, 0]);
    },
    90_000,
  );

  test('a rebuild repairs any damage while views come in, and keeps the totals of views that were pruned', async () => {
    const app = await startApp(database);
    const events = generateEvents(40, 'Z');
    await sendEvents(app, events.slice(0, 300));
    const undamaged = await readRollups(app);
    await app.sql("update rollup set views = views + 3, seconds = 0 where dimension = 'source'");
    await app.sql("delete from rollup where dimension in ('total', 'page')");
    await app.sql("insert into rollup values ('days', '2025-01-01', 'total', '', null, 1, 1, 1, 1, 1)");
    await app.sql('delete from visit_stat');
    await rebuild(app);
    expect(await readRollups(app)).toEqual(undamaged);

    await app.sql('delete from rollup');
    await Promise.all([rebuild(app), sendEvents(app, events.slice(300))]);
    expect(await rebuild(app)).toEqual([0, 0, 0, 0]);

    const beforePruning = await readRollups(app);
    await app.runUntil('2028-11-10T00:00Z');
    await app.services.traffic.prune();
    expect(await rebuild(app)).toEqual([null, null, null, 0]);
    expect(await readRollups(app)).toEqual(beforePruning);
    const incomplete = async (filters) =>
      (await app.services.dashboard.overview({ ...customRange('2026-08-01', '2026-11-30'), filters }))
        .incompleteThrough;
    expect([await incomplete({ page: '/' }), await incomplete({ device: 'mobile' })]).toEqual([
      null,
      '2026-10-01',
    ]);
  });

  test('a packed day is not used once a view is added to it, nor one that is too large, and goes with its views', async () => {
    const app = await startApp(database);
    const { dashboard, packedDays, traffic } = app.services;
    const query = { ...customRange('2026-03-01', '2026-03-31'), filters: { country: '', device: 'desktop' } };
    const addView = async (time) => {
      app.setTime(time);
      await app.visitor.post('/api/pageview', { path: '/' });
      app.setTime('2026-03-20T12:00Z');
    };
    const countViews = async () => (await dashboard.overview(query)).breakdowns.page[0].views;
    await addView('2026-03-10T12:00Z');
    await packedDays.packAll();
    await addView('2026-03-10T14:00Z');
    expect(await countViews()).toBe(2);

    await app.sql('update visit set campaign = ?', ['a'.repeat(4_000_001)]);
    await packedDays.packAll();
    expect([await app.sql('select views, visits from packed_day'), await countViews()]).toEqual([
      [{ views: 2, visits: null }],
      2,
    ]);

    await app.runUntil('2028-11-10T00:00Z');
    await traffic.prune();
    await packedDays.packAll();
    expect(await app.sql('select * from packed_day')).toEqual([]);
  });

  test('what was counted under other spellings is regrouped, also where its views are gone', async () => {
    const app = await startApp(database);
    const { dashboard, regrouper, traffic, upgrade } = app.services;
    const client = clientAt('8.8.8.8', desktopAgent);
    for (const day of ['2026-01-10', '2026-03-10']) {
      for (const [hour, source, path] of [
        [10, 'a', '/a'],
        [12, 'b', '/b'],
      ]) {
        app.setTime(`${day}T${hour}:00Z`);
        await traffic.recordView(
          { path, userAgent: null, referrer: 'https://lnkd.in/x', utm: { source } },
          client,
        );
      }
    }
    await app.services.submissions.submitEnquiry(() => ({ ...enquiry, attribution: {} }), { client });
    const respell = (column) =>
      `${column} = case ${column} when 'a' then 'linkedin' when 'b' then 'lnkd.in' when '/a' then '/caf%C3%A9' else '/caf%c3%a9' end`;
    await app.sql(`update visit set ${['source', 'entry', 'last_page'].map(respell).join()}`);
    await app.sql(`update page_view set ${respell('path')}`);
    await app.sql(`update message set ${['source', 'landing_page'].map(respell).join()}`);
    await rebuild(app);
    await app.sql("delete from page_view where day < '2026-02'");
    await app.sql("delete from visit where day < '2026-02'");
    await app.sql("insert into traffic_note values ('pruned through', '2026-01-10')");

    await upgrade.run();
    expect(await app.sql('select source from message')).not.toEqual([{ source: 'linkedin.com' }]);
    await app.sql("insert into traffic_note values ('regroup', 'due')");
    await upgrade.run(AbortSignal.abort());
    await upgrade.run();
    expect(await regrouper.isDue()).toBe(false);
    const operator = await app.operator();
    for (const filters of [{}, { source: 'lnkd.in' }, { page: '/caf%C3%A9' }]) {
      const query = { ...customRange('2026-01-01', '2026-03-31'), filters };
      // In January, the one visitor of both spellings can no longer be told from two.
      expect((await operator.query('analytics.overview', query)).breakdowns).toMatchObject({
        source: [{ value: 'linkedin.com', visits: 4, visitors: 3 }],
        entry: [{ value: '/café', visits: 4 }],
        page: [{ value: '/café', views: 4 }],
      });
    }
    const { rows } = await operator.query('pipeline.funnel', {
      range: '7d',
      filters: { source: 'LinkedIn' },
    });
    expect(rows.entry).toMatchObject([{ value: '/café', visits: 2, enquiries: 1 }]);
    expect((await dashboard.recentViews())[0].referrer).toBe('https://lnkd.in/x');
  });

  test('the day on which New York’s clocks go back has 25 hours, and its two half past ones lie apart', async () => {
    const app = await startApp(database, { TIME_ZONE: 'America/New_York' });
    for (const time of ['05:30', '06:30']) {
      app.setTime(`2026-11-01T${time}Z`);
      await app.visitor.post('/api/pageview', { path: '/' });
    }
    const { series, previous } = await (await app.operator()).query('analytics.overview', { range: 'today' });
    expect(series.map(({ views }) => views)).toEqual([0, 1, 1, ...Array(22).fill(0)]);
    expect(previous.range).toEqual({ from: '2026-10-31', to: '2026-10-31' });
  });

  test('someone is on now for five minutes after their last activity', async () => {
    const app = await startApp(database);
    const onNow = async (filters = {}) =>
      (await app.services.dashboard.overview({ range: '7d', filters })).onNow;
    for (const path of ['/', '/about']) await app.visitor.post('/api/pageview', { path });
    app.wait(minutes(4));
    expect([await onNow(), await onNow({ page: '/about' }), await onNow({ page: '/' })]).toEqual([1, 1, 0]);
    app.wait(minutes(1));
    expect(await onNow()).toBe(0);
    await app.visitor.post('/api/pageview/leave', { path: '/about', visibleSeconds: 300 });
    expect(await onNow()).toBe(1);
  });
});

test.each([
  customRange('2026-03-02', '2026-03-01'),
  customRange('2001-01-01', '2026-01-01'),
  customRange('2026-02-30', '2026-03-01'),
  { range: 'custom' },
])('the range %j is refused with its cause', async (query) => {
  const operator = await (await startApp('SQLite')).operator();
  await expect(operator.query('analytics.overview', query)).rejects.toThrow(/first/);
});

test('on SQLite, an unfiltered dashboard scans no table of visits', async () => {
  const app = await startApp('SQLite');
  const operator = await app.operator();
  const query = jest.spyOn(app.db, 'query');
  for (const procedure of ['analytics.overview', 'analytics.stats'])
    await operator.query(procedure, { range: '12m' });
  const steps = [];
  for (const [sql, values] of [...query.mock.calls]) {
    steps.push(...(await app.db.query(`explain query plan ${sql}`, values)).map(({ detail }) => detail));
  }
  const onVisits = steps.filter((step) => /^\w+ visit\b/.test(step));
  expect(onVisits).toEqual([expect.stringMatching(/^SEARCH visit .*last_day/)]);
});

test('times in a CSV are in the site’s zone, with its offset', async () => {
  const app = await startApp('SQLite', { TIME_ZONE: 'America/New_York' });
  app.setTime('2026-07-01T14:30Z');
  await app.visitor.post('/api/pageview', { path: '/' });
  const csv = (table) => app.services.tables.csv({ range: 'today', filters: {} }, table);
  expect(await csv('recent')).toContain('2026-07-01T10:30:00.000-04:00');
  expect(await csv('series')).toMatch(/2026-07-01T10:00:00.000-04:00"?,1,1/);
});

test.each([
  [10, '/post'],
  [600, '/earlier'],
  [undefined, '/earlier'],
])(
  'with a first visit %s seconds ago and a visit of five minutes, an inquiry came from %s',
  async (secondsAgo, landingPage) => {
    const app = await startApp('SQLite');
    await app.visitor.post('/api/pageview', { path: '/post' });
    app.wait(minutes(5));
    await app.visitor.post('/api/contact', {
      ...enquiry,
      attribution: { firstVisit: { path: '/earlier', secondsAgo } },
    });
    expect(await app.sql('select landing_page from message')).toEqual([{ landing_page: landingPage }]);
  },
);
