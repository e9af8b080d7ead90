import { createHash } from 'node:crypto';
import { describeResult, splitBatch, toWholeBatch } from '@postern/contracts/lead-batch';
import { system } from '../../../platform/actor';
import { enquiry } from '../../../testing/samples';
import { databases, startApp } from '../../../testing/test-app';
import { findThreadKeys } from '../message/subjects';

const keyOf = (text) => createHash('md5').update(text).digest('hex');
const place = { file: 'sample.csv', line: 2 };
const company = (name, ...domains) => ({ key: keyOf(name), name, domains });
const person = (name, email, client = null, phone = null) => ({
  key: keyOf(`${name} ${email}`),
  name,
  emails: email ? [email] : [],
  phone,
  client,
});

function deal(title, fields = {}) {
  const blank = 'value closedAt lostReason owner source referrer service notes client'.split(' ');
  return {
    ...Object.fromEntries(blank.map((name) => [name, null])),
    ...{ key: keyOf(title), ...place, title, stage: 'proposal', people: [] },
    arrivedAt: '2025-01-05T09:00:00.000Z',
    ...fields,
  };
}

const won = (title, day, fields) =>
  deal(title, { stage: 'won', closedAt: `${day}T12:00:00.000Z`, ...fields });

/** Lists the deals' clients and people as records of their own, as the reader does. */
function batchOf(deals, { contacts = [], details = {} } = {}) {
  const distinct = (list) => [...new Map(list.map((each) => [each.key, { ...each, ...place }])).values()];
  const people = distinct([...deals.flatMap((each) => each.people), ...contacts]);
  const clients = distinct([...deals, ...people].flatMap(({ client }) => client ?? []));
  return toWholeBatch({
    clients: clients.map((client) => ({ ...client, renewOn: null, notes: null, ...details[client.name] })),
    contacts: people,
    deals,
  });
}

const alder = company('Alder Sample', 'alder.example.com');
const birch = company('Birch Sample');
const ann = person('Ann Sample', 'ann@alder.example.com', alder, '555 0100');
const abe = person('Abe Sample', 'abe@alder.example.com', alder);
const bea = person('Bea Sample', 'bea@birch.example.com', birch);
const sample = batchOf(
  [
    won('Yearly test', '2025-04-01', { value: 12_500.5, client: alder, people: [ann, abe], notes: 'Zircon' }),
    deal('Cloud review', { client: birch, people: [bea], owner: 'sample member' }),
    deal('Retest', {
      stage: 'lost',
      closedAt: '2025-02-01T00:00:00.000Z',
      lostReason: 'Price',
      people: [abe],
    }),
  ],
  {
    contacts: [person('Cal Sample', null, birch, '555 0101')],
    details: { [birch.name]: { notes: 'Net 30' } },
  },
);

const tables = 'client client_domain client_note contact contact_address message participant activity';
const dump = (app) => Promise.all(tables.split(' ').map((table) => app.sql(`select * from ${table}`)));
const renewalsOf = async (app) =>
  Object.fromEntries(
    (await app.sql('select name, renew_on from client')).map((row) => [row.name, row.renew_on]),
  );

describe.each(databases)('on %s', (database) => {
  async function start(settings = {}) {
    const app = await startApp(database, settings);
    const run = (batch, options?) => app.services.leadImport.import([batch], system, options);
    return { ...app, run, owner: await app.operator() };
  }

  test('a deal keeps its dates, value and people, and starts no clock and no mail', async () => {
    const app = await start({ WEBHOOK_URL: 'http://127.0.0.1:9/hook' });
    const member = await app.colleague('Sample Member', 'member');
    const notices = await app.sql('select * from notification');
    expect(describeResult(await app.owner.mutate('leadImport.addBatch', sample))).toEqual([
      'New: 2 clients, 4 contacts and 3 deals.',
      'Already here: 0 clients, 0 contacts and 0 deals.',
      'Given a renewal date: 1 client.',
    ]);
    const quiet = { isTimed: false, isRead: true, turn: null, firstReplyAt: null };
    expect((await app.messages()).reverse()).toMatchObject([
      {
        ...quiet,
        ...{ name: 'Ann Sample', email: ann.emails[0], phone: '555 0100', client: 'Alder Sample' },
        ...{ date: '2025-01-05T09:00:00.000Z', wonAt: '2025-04-01T12:00:00.000Z', value: 12_500.5 },
        participants: [{ name: 'Ann Sample' }, { name: 'Abe Sample' }],
      },
      { ...quiet, status: 'proposal', assigneeId: member.id, client: 'Birch Sample' },
      { ...quiet, lostAt: '2025-02-01T00:00:00.000Z', lostReason: 'Price', client: 'Alder Sample' },
    ]);
    await app.services.reminders.queueDue();
    expect(await app.sql('select * from notification')).toEqual(notices);
    expect(await app.sql('select id from message where need is not null')).toEqual([]);
    expect(await app.sql("select detail from activity where action = 'Imported leads'")).toEqual([
      { detail: 'Files with 2 clients, 4 contacts and 3 deals' },
    ]);
    const found = await app.owner.query('inbox.list', { folder: 'closed', search: 'zircon yearly' });
    expect(found.messages.map(({ id }) => id)).toEqual([1]);
    expect((await app.owner.query('inbox.details', { id: 1 })).replyDraft.to).toEqual(ann.emails);
    const keys = await app.sql('select key from thread_key');
    expect(findThreadKeys(keys.map(({ key }) => key).join(' '))).toEqual([]);

    await app.visitor.post('/api/contact', { ...enquiry, email: 'new@birch.example.com' });
    expect((await app.owner.query('clients.ofDeal', { id: 4 })).client.name).toBe('Birch Sample');
  });

  test('a repeat changes nothing, also after merges, edits and a cleared date', async () => {
    const app = await start();
    await app.run(sample);
    await app.owner.mutate('inbox.merge', { id: 1, otherId: 3 });
    await app.services.clients.merge(2, 1, system);
    await app.services.contacts.catchUp();
    for (const sql of [
      "update client set name = 'Renamed', name_key = 'renamed', renew_on = null",
      'update contact set phone = null',
      'delete from client_note',
      'delete from client_domain',
    ])
      await app.sql(sql);
    const before = await dump(app);
    expect(await app.run(sample)).toMatchObject({
      known: { clients: 2, contacts: 4, deals: 3 },
      renewals: 0,
    });
    expect(await dump(app)).toEqual(before);

    await app.run(batchOf([won('Earlier test', '2024-04-01', { client: alder })]));
    expect(await app.sql('select renew_on from client')).toEqual([{ renew_on: null }]);
  });

  test('an interrupted run, two runs at once and a dry run all agree', async () => {
    const app = await start();
    const deals = Array.from({ length: 250 }, (_, index) => {
      const client = index % 3 ? company(`Client ${index % 110}`) : null;
      const people = [person(`Buyer ${index % 120}`, `buyer@firm${index % 120}.example.com`, client)];
      return index % 7
        ? won(`Deal ${index}`, '2025-06-01', { client, people })
        : deal(`Deal ${index}`, { client, people, arrivedAt: null });
    });
    const batch = batchOf(deals);
    const empty = await dump(app);
    const dry = await app.run(batch, { isDryRun: true });
    expect(await dump(app)).toEqual(empty);
    const other = await start();
    expect(await other.run(batch)).toEqual(dry);

    for (const part of [...splitBatch(batch, 100)].slice(0, -2)) await app.run(part);
    await Promise.all([app.run(batch), app.run(batch)]);
    const sizes = async (each) => (await dump(each)).slice(0, -1).map(({ length }) => length);
    expect(await sizes(app)).toEqual(await sizes(other));
    expect(await renewalsOf(app)).toEqual(await renewalsOf(other));
  });

  test('what is here is joined and not overwritten, and free mail and colleagues are no clients’', async () => {
    const app = await start();
    const member = await app.colleague('Sample Member', 'member');
    await app.colleague('Sample Other', 'member');
    await app.visitor.post('/api/contact', {
      ...enquiry,
      name: 'Ann S.',
      email: ann.emails[0],
      company: 'Alder Ltd',
    });
    await app.visitor.post('/api/contact', {
      ...enquiry,
      name: 'Bo',
      email: 'bo@birch.example.com',
      company: '',
    });
    await app.services.contacts.catchUp();
    const free = company('Cedar Sample', 'example.com');
    const people = [person('Sample Member', member.email), person('Cy Sample', 'cy@example.com', free)];
    const result = await app.run(
      batchOf([deal('Audit', { client: free, people, owner: 'Sample' })], {
        contacts: [ann, bea, person('Nobody Sample', null)],
      }),
    );
    expect(result).toMatchObject({
      added: { clients: 1, contacts: 2 },
      known: { clients: 2, contacts: 1 },
      leftOut: { colleagues: 1, unreachable: 1 },
      unknownOwners: ['Sample'],
    });
    expect(
      await app.sql('select name, domain from client left join client_domain on id = client_id order by id'),
    ).toEqual([
      { name: 'Alder Ltd', domain: 'alder.example.com' },
      { name: 'Birch Sample', domain: 'birch.example.com' },
      { name: 'Cedar Sample', domain: null },
    ]);
    const contacts = await app.sql('select name from contact order by id');
    expect(contacts.map(({ name }) => name)).toEqual(['Ann S.', 'Bo', 'Cy Sample', 'Bea Sample']);
    expect((await app.messages())[0]).toMatchObject({ name: 'Cy Sample', assigneeId: null });
  });

  test('a deal that only names its contact gets their address, whichever is imported first', async () => {
    const named = [
      ['Ann Sample', alder],
      ['Ann Sample', birch],
      ['Abe Sample', alder],
    ] as const;
    const deals = batchOf(
      named.map(([name, client], index) => deal(`Test ${index}`, { client, people: [person(name, null)] })),
    );
    const contacts = batchOf([], {
      contacts: [
        { ...ann, emails: ['a@example.com', ...ann.emails] },
        abe,
        person(abe.name, 'other@alder.example.com', alder),
      ],
    });
    for (const order of [
      [deals, contacts],
      [contacts, deals],
    ]) {
      const app = await start();
      for (const batch of order) await app.run(batch);
      expect((await app.messages()).reverse().map(({ email }) => email)).toEqual([ann.emails[0], null, null]);
      expect((await app.owner.query('inbox.details', { id: 1 })).replyDraft.to).toEqual(ann.emails);
    }
  });

  test('someone who was erased does not come back, by address or by name', async () => {
    const app = await start();
    await app.run(sample);
    await app.run(batchOf([deal('Copied', { people: [abe, ann], notes: 'Ann Sample signs' })]));
    for (const { emails } of [ann, bea]) await app.services.privacy.erase(emails[0], system);
    const byName = deal('Cloud review', { people: [person('Bea Sample', null)] });
    const shared = deal('With Ann Sample', { people: [ann, abe], notes: 'Ask ann@alder.example.com' });
    expect((await app.run(sample)).leftOut).toMatchObject({ erased: 2, erasedDeals: 1 });
    expect(await app.run(batchOf([byName, shared, deal('Alone', { people: [bea] })]))).toMatchObject({
      added: { contacts: 0, deals: 1 },
      leftOut: { erasedDeals: 2 },
    });
    expect(JSON.stringify(await dump(app))).not.toMatch(/(ann|bea)( sample|@)|555 0100/i);
  });

  test('a renewal follows the latest win, in any order of the deals', async () => {
    const open = (title, day, fields) => deal(title, { arrivedAt: `${day}T12:00:00.000Z`, ...fields });
    const cases = {
      Ahead: [
        [won, '2023-05-01'],
        [won, '2024-07-01'],
        [open, '2024-06-01'],
      ],
      'Just due': [[won, '2025-01-09']],
      'Long due': [[won, '2025-01-08']],
      Recent: [[won, '2026-03-01']],
      Leap: [[won, '2024-02-29']],
      Talking: [
        [won, '2025-05-01'],
        [open, '2026-02-01'],
      ],
      Given: [[won, '2025-05-01']],
    };
    const deals = Object.entries(cases).flatMap(([name, list]) =>
      list.map(([make, day]) => make(`${name} ${day}`, day, { client: company(name) })),
    );
    for (const order of [deals, deals.toReversed()]) {
      const app = await start();
      const batch = batchOf(order, { details: { Given: { renewOn: '2026-12-24' } } });
      for (const part of splitBatch(batch, 1)) await app.run(part);
      expect(await renewalsOf(app)).toEqual({
        Ahead: '2026-07-01',
        'Just due': '2026-01-09',
        'Long due': '2027-01-08',
        Recent: '2027-03-01',
        Leap: '2026-02-28',
        Talking: null,
        Given: '2026-12-24',
      });
    }
  });
});
