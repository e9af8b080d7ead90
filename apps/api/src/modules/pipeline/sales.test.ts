import { lostReasons } from '@postern/contracts/deal';
import { periods } from '@postern/contracts/pipeline';
import fc from 'fast-check';
import { enquiry, report } from '../../testing/samples';
import { storeMessages } from '../../testing/store-messages';
import { databases, startApp } from '../../testing/test-app';

const timeZone = 'Pacific/Auckland';
const toDay = (time) => new Date(time).toLocaleDateString('en-CA', { timeZone });

/** These are the site's days of each period on March 10, 2026. */
const ranges = {
  '12m': { from: '2025-03-11', to: '2026-03-10' },
  '90d': { from: '2025-12-11', to: '2026-03-10' },
  thisYear: { from: '2026-01-01', to: '2026-03-10' },
  lastYear: { from: '2025-01-01', to: '2025-12-31' },
  all: { from: '2000-01-01', to: '2999-12-31' },
};

/** The history passes the last minute before each period, and its first. */
const midnights = ['2024-12-31T11:00Z', '2025-03-10T11:00Z', '2025-12-10T11:00Z', '2025-12-31T11:00Z'];
const moments = [
  ...midnights.flatMap((time) => [Date.parse(time) - 60_000, Date.parse(time)]),
  Date.parse('2026-03-10T10:00Z'),
];

const addresses = [
  ...['a@one.example', 'b@one.example', 'a@two.example', 'a@three.example'],
  // The firm's own domain makes no client.
  ...['a@example.com', 'A@example.com', 'b@example.com'],
];
const referrers = [
  'Émile Sample',
  'ÉMILE SAMPLE',
  'émile sample',
  'Sample Partner',
  'sample partner',
  '100%',
  '',
];
const reasons = [...lostReasons.slice(0, 2), 'price', 'Price, mostly', 'Other', null];
const stages = ['new', 'replied', 'qualified', 'proposal'];

async function liveThroughHistory(app, seed) {
  const numbers = fc.sample(fc.nat(), { seed, numRuns: 5000, unbiased: true });
  const pick = (choices) => choices[numbers.pop() % choices.length];
  const pickValue = () => pick([null, 0.1, 0.2, 9000, 12_500.75]);
  let operator;
  const ids = [];
  const change = (id, fields) => operator.mutate('inbox.change', { id, ...fields });
  const edit = (id, fields) => operator.mutate('inbox.editDeal', { id, ...fields });
  const pickDay = () => toDay(pick(moments.filter((time) => time <= app.now().getTime())));
  const win = (id) => change(id, { status: 'won', value: pickValue() });
  const lose = (id) => change(id, { status: 'lost', lostReason: pick(reasons), value: pickValue() });
  const steps = [
    ...[win, win, win, lose, lose],
    (id) => change(id, { status: pick(stages), value: pickValue() }),
    (id) => change(id, { isSpam: pick([true, false]) }),
    (id) => edit(id, { arrivedOn: pickDay() }),
    (id) => edit(id, { closedOn: pickDay() }),
    (id) => operator.mutate('inbox.editLead', { id, email: pick(addresses) }),
    (id) => operator.mutate('inbox.merge', { id, otherId: pick(ids) }),
    (id) => operator.mutate('inbox.bulk', { action: 'close', ids: [id] }),
    async (id) => {
      await pick([win, lose])(id);
      const { undoableMove } = await operator.query('inbox.details', { id });
      if (undoableMove) await operator.mutate('inbox.undoMove', { id, entryId: undoableMove.id });
    },
  ];
  for (const moment of moments) {
    app.setTime(moment);
    operator = await app.operator();
    await app.visitor.post('/api/reports', { ...report, description: `Sample flaw ${moment}` });
    const message = `Sample need ${moment}`;
    await app.visitor.post('/api/contact', { ...enquiry, email: pick(addresses), message });
    ids.push((await app.messages())[0].id);
    for (let count = 0; count < 6; count++) {
      const lead = { name: 'Sample Buyer', email: pick([...addresses, '']), phone: '555 0100' };
      ids.push(await operator.mutate('inbox.addPhoneLead', { ...lead, message: `${message} ${count}` }));
      await edit(ids.at(-1), { referrer: pick(referrers) });
    }
    for (let count = 0; count < 18; count++)
      await pick(steps)(pick(pick([ids, ids.slice(-7)]))).catch((error) => {
        // A random step may name a lead that was merged, or a date that cannot be.
        expect(error.message).toMatch(/does not exist|closing date|cannot arrive|merge|another/i);
      });
  }
}

/** Gives the deals behind each figure, by the filters of its link. */
function listNaively(messages, range) {
  const deals = messages.filter(({ kind, spamReason }) => kind === 'enquiry' && !spamReason);
  const isInRange = (time) => toDay(time) >= range.from && toDay(time) <= range.to;
  const wins = deals.filter(({ status }) => status === 'won');
  const isRepeat = (deal) =>
    wins.some(
      (other) =>
        (other.wonAt < deal.wonAt || (other.wonAt === deal.wonAt && other.id < deal.id)) &&
        (deal.clientId
          ? other.clientId === deal.clientId
          : deal.email && other.email?.toLowerCase() === deal.email.toLowerCase()),
    );
  const toReason = ({ lostReason }) =>
    lostReason
      ? (lostReasons.find((text) => text.toLowerCase() === lostReason.toLowerCase()) ?? 'Other')
      : '';
  const won = wins.filter(({ wonAt }) => isInRange(wonAt));
  const lost = deals.filter(({ status, lostAt }) => status === 'lost' && isInRange(lostAt));
  const arrived = deals.filter(({ arrivedAt }) => isInRange(arrivedAt));
  const referredBy = (name) => (deal) => deal.referrer?.toLowerCase() === name;
  return [
    ...stages.map((stage) => [{ reached: 'open', stage }, deals.filter(({ status }) => status === stage)]),
    [{ reached: 'closed', business: 'repeat' }, won.filter(isRepeat)],
    [{ reached: 'closed', business: 'new' }, won.filter((deal) => !isRepeat(deal))],
    ...['émile sample', 'sample partner', '100%'].flatMap((referrer) => [
      [{ referrer }, arrived.filter(referredBy(referrer))],
      [{ reached: 'closed', referrer }, won.filter(referredBy(referrer))],
    ]),
    ...[...lostReasons, 'Other', ''].map((lostReason) => [
      { reached: 'lost', lostReason },
      lost.filter((deal) => toReason(deal) === lostReason),
    ]),
  ];
}

function listFigures({ stages: open, won, referrers: people, lost }) {
  return [
    ...open.map(({ stage, count, amount }) => [
      { reached: 'open', stage },
      { count, amount },
    ]),
    ...Object.entries(won).map(([business, deals]) => [{ reached: 'closed', business }, deals]),
    ...people.flatMap(({ name, enquiries, won: deals }) => [
      [{ referrer: name.toLowerCase() }, { count: enquiries }],
      [{ reached: 'closed', referrer: name.toLowerCase() }, deals],
    ]),
    ...lost.map(({ reason, ...deals }) => [{ reached: 'lost', lostReason: reason }, deals]),
  ];
}

function sum(filter, deals) {
  const amount = deals.reduce((cents, { value }) => cents + Math.round(100 * (value ?? 0)), 0) / 100;
  return { count: deals.length, ...(filter.reached && { amount }) };
}

const toLines = (figures) =>
  figures
    .filter(([, { count }]) => count > 0)
    .map((figure) => JSON.stringify(figure))
    .sort();
const toIds = (messages) => messages.map(({ id }) => id);
const byActivity = (a, b) => b.activeAt.localeCompare(a.activeAt) || b.id - a.id;

async function listAll(person, query) {
  const { messages, nextCursor } = await person.query('inbox.list', query);
  return [...messages, ...(nextCursor ? await listAll(person, { ...query, cursor: nextCursor }) : [])];
}

describe.each(databases)('on %s', (database) => {
  test.each([25])(
    'after history %i, each figure and its list match a naive count of the export',
    async (seed) => {
      const app = await startApp(database, { TIME_ZONE: timeZone });
      await liveThroughHistory(app, seed);
      const messages = (await app.messages()).sort(byActivity);
      const people = [
        await app.operator(),
        await app.colleague('Sample Reader', 'member', true),
        await app.colleague('Sample Member', 'member'),
      ];
      // A history that left most figures at nothing would prove little.
      expect(
        listNaively(messages, ranges.all).filter(([, deals]) => deals.length > 0).length,
      ).toBeGreaterThan(14);

      for (const [index, period] of periods.entries()) {
        const range = ranges[period];
        const expected = listNaively(messages, range);
        for (const person of people) {
          const sales = await person.query('pipeline.sales', period === '12m' ? {} : { period });
          expect([sales.range, toLines(listFigures(sales))]).toEqual([
            range,
            toLines(expected.map(([filter, deals]) => [filter, sum(filter, deals)])),
          ]);
          expect(sales.stages.map(({ deals }) => toIds(deals))).toEqual(
            expected.slice(0, stages.length).map(([, deals]) => toIds(deals).slice(0, 10)),
          );
        }
        for (const [{ stage, ...filter }, deals] of expected) {
          const listed = await listAll(people[index % people.length], {
            status: stage,
            cohort: { ...range, ...filter },
          });
          expect([period, stage, filter, toIds(listed)]).toEqual([period, stage, filter, toIds(deals)]);
        }
      }
      const writer = await app.colleague('Sample Writer', 'writer');
      await expect(writer.query('pipeline.sales', {})).rejects.toThrow(/role/);
    },
  );
});

test('of many referrers, the most valuable are listed and all are counted', async () => {
  const app = await startApp('SQLite');
  const won = { status: 'won', wonAt: app.now() };
  await storeMessages(app, 1100, (id) => ({ ...won, referrer: `Sample ${id}`, valueCents: 100 * id }));
  const sales = await (await app.operator()).query('pipeline.sales', {});
  expect([sales.referrerCount, sales.referrers.map(({ won: { amount } }) => amount)]).toEqual([
    1100,
    Array.from({ length: 100 }, (_, index) => 1100 - index),
  ]);
});
