import { system } from '../../platform/actor';
import {
  ann,
  answer,
  bob,
  colleague,
  entry,
  lead,
  line,
  markReplied,
  replied,
  reply,
  upgrade,
} from '../../testing/released-rows';
import { databases } from '../../testing/test-app';

describe.each(databases)('the upgrade from 0.2.0 on %s', (database) => {
  test('gives each lead its turn', async () => {
    const cases = [
      ['us', {}, () => []],
      [null, { status: 'won', folder: 'closed' }, (id) => [answer(id, 9, ann, 'Thanks')]],
      ['them', replied, (id) => [markReplied(id)]],
      ['them', replied, (id) => [answer(id, 2, ann, 'Call me'), markReplied(id)]],
      ['us', replied, (id) => [markReplied(id), answer(id, 9, ann, 'And then?')]],
      ['them', replied, (id) => [markReplied(id), answer(id, 9, ann, 'Away', { is_automatic: true })]],
      [
        'them',
        replied,
        (id) => [reply(id, 5, ann, 'Hello'), markReplied(id), answer(id, 9, colleague, 'Hm')],
      ],
      ['us', replied, (id) => [reply(id, 4, ann, 'Hello', { bounce: 'It came back: 550' }), markReplied(id)]],
      ['us', {}, (id) => [reply(id, 2, ann, 'Cancelled', { sent_at: null })]],
      ['them', replied, (id) => [reply(id, 2, ann, 'Cancelled', { sent_at: null }), markReplied(id)]],
      ['them', { ...replied, by_phone: true }, () => []],
    ] as const;
    const app = await upgrade(
      database,
      cases.flatMap(([, fields, list], index) => [lead(index + 1, 'Ann', ann, fields), ...list(index + 1)]),
    );
    expect((await app.listLeads()).map(({ turn }) => turn)).toEqual(cases.map(([turn]) => turn));
  });

  test('finds the participants and each copy’s state, and keeps internal mail off a private page', async () => {
    const quoting = `Yes.\n\nOn Mon, 9 Mar 2026 at 12:01, Firm <site@example.com> wrote:\n> Is May fine?`;
    const bounce = 'It was sent, but the mail server refused the copy to gone@alpha.example';
    const app = await upgrade(database, [
      lead(1, 'Ann', ann, { subject: 'Scope', body: `Hello\n\n[Cc: Legal@alpha.example, ${colleague}]` }),
      reply(1, 1, ann, 'Is May fine?', { cc: 'gone@alpha.example', bounce }),
      answer(1, 2, ann, quoting, { cc: 'boss@alpha.example' }),
      answer(1, 3, colleague, 'Internal', { cc: 'partner@gamma.example' }),
      lead(2, 'Bob', bob),
      reply(2, 1, 'bob@typo.example', 'Hello', { bounce: 'It came back: 550' }),
      line(2, 2, `Email changed from bob@typo.example to ${bob}`),
      answer(2, 3, 'contact@example.com', 'From the shared mailbox'),
      lead(3, 'A flaw', ann, { kind: 'report', status: 'pending', location: '' }),
      reply(3, 1, null, 'On the page'),
      answer(3, 2, ann, 'By the reporter'),
      answer(3, 3, colleague, 'Internal'),
      answer(3, 4, 'vendor@gamma.example', 'By a vendor'),
    ]);
    const [first, second] = await app.listLeads();
    expect([first, second].map(({ participants }) => participants.map(({ email }) => email))).toEqual([
      [ann, 'Legal@alpha.example', 'gone@alpha.example', 'boss@alpha.example'],
      [bob],
    ]);
    expect(first).toMatchObject({
      thread: [{ recipients: [{ state: 'sent' }, { state: 'failed', error: bounce }] }, { text: quoting }],
      notes: [{ text: 'Internal', by: 'Tess' }],
    });
    expect((await app.services.threads.getDetails(1, system)).thread[1].text).toBe('Yes.');
    expect(await app.sql('select text from thread_entry where is_on_page order by id')).toEqual([
      { text: 'On the page' },
      { text: 'By the reporter' },
    ]);

    await app.erase(bob);
    expect((await app.listLeads()).map(({ id }) => id)).toEqual([1, 3]);
  });

  const won = { status: 'won', folder: 'closed', value_cents: 900_000 };
  const merged = [
    lead(1, 'Adams, Ann', ann, { ...won, company: 'Alpha, Inc.', phone: '555 2222' }),
    reply(1, 2, bob, 'A price for Bob'),
    reply(1, 3, ann, 'A date for Ann'),
    entry(1, 1, bob, 'Words of Brown, Bob'),
    line(1, 4, 'Brown, Bob wants a call on 555 2222', true),
    line(1, 5, `Merged with #2, from Brown, Bob, Beta, Ltd., ${bob}, 555 2222. The other value was $500`),
  ];

  test.each([
    [bob, /Brown|\bBob\b|555 2222/i, /\bAnn\b/, { name: 'Adams, Ann', email: ann, phone: null }, 1],
    [ann, /Adams|\bAnn\b/i, /Bob|555 2222/, { name: 'Brown, Bob', email: bob, phone: '555 2222' }, 2],
  ])('erases %s alone from a merged lead', async (email, own, others, fields, entryCount) => {
    const app = await upgrade(database, merged);
    expect(await app.services.privacy.export(email, system)).not.toMatch(others);
    await app.erase(email);
    expect(await app.readTables()).not.toMatch(own);
    const [kept] = await app.listLeads();
    expect(kept).toMatchObject({ ...fields, status: 'won', value: 9000 });
    expect(kept.thread).toHaveLength(entryCount);
  });

  test('erases a lead’s address from a reply that others got too', async () => {
    const app = await upgrade(database, [lead(1, 'Ann', ann), reply(1, 1, ann, 'To both', { cc: bob })]);
    await app.erase(ann);
    expect(await app.readTables()).not.toContain(ann);
    expect(await app.listLeads()).toMatchObject([{ email: bob, thread: [{ text: 'To both' }] }]);
  });

  test('splits a merged lead off again, with the reply to it', async () => {
    const app = await upgrade(database, merged);
    const [{ thread }] = await app.listLeads();
    await app.services.splits.split(1, thread[0].id, system);
    expect(await app.listLeads()).toMatchObject([
      { name: 'Adams, Ann', thread: [{ text: 'A date for Ann' }] },
      { id: 2, name: 'Brown, Bob', email: bob, phone: '555 2222', thread: [{ text: 'A price for Bob' }] },
    ]);
  });

  test('keeps a caller who was merged with an erased person, unless the name is that person’s', async () => {
    const app = await upgrade(database, [
      lead(1, 'Ann Adams', ann),
      entry(1, 1, null, 'A call'),
      line(1, 2, 'Merged with #2, from Dunn, Dave, 555 4444'),
      lead(3, 'Erin Evans', ann, { by_phone: true, phone: '555 5555' }),
      entry(3, 1, ann, 'Words of Ann'),
      line(3, 2, `Merged with #4, from Ann Adams, ${ann}`),
      lead(5, 'Ann Adams', ann),
      entry(5, 1, null, 'A call'),
      line(5, 2, 'Merged with #6, from Ann, 555 6666'),
    ]);
    await app.erase(ann);
    expect(await app.readTables()).not.toMatch(/\bAnn\b|555 6666/i);
    expect(await app.listLeads()).toMatchObject([
      { name: 'Dunn, Dave', phone: '555 4444', thread: [{ text: 'A call' }] },
      { name: 'Erin Evans', phone: '555 5555', message: 'Words of Erin Evans', thread: [] },
    ]);
  });
});
