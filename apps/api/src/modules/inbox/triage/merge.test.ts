import { buildMail } from '@postern/tooling/testing/dovecot';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { startFirm } from '../../../testing/mailed-firm';
import { databases, startApp } from '../../../testing/test-app';

allTestsNeed('dovecot');

const first = {
  name: 'Sample Alto',
  email: 'alto@one.example.com',
  phone: '555-0101',
  message: 'About the xylophone.',
};
const second = {
  name: 'Sample Bass',
  email: 'bass@two.example.com',
  phone: '555-0102',
  message: 'About the trombone.',
};
const traces = { first: /alto|555-0101|xylophone/, second: /bass|555-0102|trombone/ };

/** Stores a new lead and another person's won one, each with a file, a reply and a note. */
async function startWithLeads(database) {
  const firm = await startFirm(database);
  const { app, operator, send } = firm;
  for (const [index, lead] of [first, second].entries()) {
    const word = lead.message.slice(10, -1);
    await app.visitor.upload('/api/contact', lead, { [`${word}.txt`]: Buffer.from(word) });
    await send(index + 1, { text: `Our price for the ${word}.` });
    await operator.mutate('inbox.addNote', { id: index + 1, text: `Call ${lead.name} at ${lead.phone}.` });
  }
  await operator.mutate('inbox.change', { id: 2, status: 'won', value: 9000 });
  return { ...firm, merge: () => operator.mutate('inbox.merge', { id: 2, otherId: 1 }) };
}

describe.each(databases)('on %s', (database) => {
  test('a merge is shown first, and a split brings both leads back with what followed', async () => {
    const { app, operator, merge, send, read } = await startWithLeads(database);
    await operator.mutate('inbox.change', { id: 1, status: 'proposal', value: 500 });
    const listLeads = async () =>
      (await app.messages()).map((lead) => ({ ...lead, history: null, isRead: null }));
    const before = await listLeads();
    expect(await operator.query('inbox.previewMerge', { id: 1, otherId: 2 })).toMatchObject({
      result: { id: 1, status: 'won', value: 9000, phone: first.phone },
      droppedValue: 500,
    });
    expect(await listLeads()).toEqual(before);

    const split = async () => {
      const entry = (await read(1)).thread.find(({ mergedId }) => mergedId === 2);
      expect(await operator.mutate('inbox.split', { id: 1, entryId: entry.id })).toBe(2);
    };
    await merge();
    await split();
    const withoutIds = (leads) =>
      leads.map((lead) => ({ ...lead, thread: lead.thread.map(({ text }) => text) }));
    expect(withoutIds(await listLeads())).toEqual(withoutIds(before));

    await merge();
    await send(1, { text: 'For the second alone.', to: second.email });
    await split();
    expect((await read(2)).thread.at(-1).text).toBe('For the second alone.');
  });

  test.each([
    ['first', first, 'second', second],
    ['second', second, 'first', first],
  ])(
    'after a merge, the %s person is exported and erased alone, and the deal stays',
    async (name, person, otherName, other) => {
      const { app, operator, merge, dump } = await startWithLeads(database);
      await merge();
      const exported = (await operator.mutate('privacy.export', { email: person.email })).toLowerCase();
      for (const text of [person.message, person.phone, 'our price'])
        expect(exported).toContain(text.toLowerCase());
      expect(exported).not.toMatch(traces[otherName]);

      expect(await operator.mutate('privacy.erase', { email: person.email })).toBe(1);
      expect(await dump()).not.toMatch(traces[name]);
      const [lead] = await app.messages();
      expect(lead).toMatchObject({
        status: 'won',
        value: 9000,
        name: other.name,
        email: other.email,
        phone: other.phone,
      });
      expect([lead.files.length, lead.participants.length]).toEqual([1, 1]);
      expect(JSON.stringify(lead)).toContain(other.message);
      expect(await operator.mutate('privacy.erase', { email: other.email })).toBe(1);
      expect([await app.messages(), await app.sql('select id from client')]).toEqual([[], []]);
    },
  );

  test('of three merged people, the third is erased whole after the first', async () => {
    const { app, operator, merge, dump } = await startWithLeads(database);
    const third = { name: 'Sample Cello', email: 'cello@three.example.com', phone: '555-0103' };
    await app.visitor.post('/api/contact', { ...third, message: 'About something else.' });
    await operator.mutate('inbox.addNote', { id: 3, text: `Their number is ${third.phone}.` });
    await merge();
    await operator.mutate('inbox.merge', { id: 1, otherId: 3 });
    for (const { email } of [first, third]) await operator.mutate('privacy.erase', { email });
    expect(await dump()).not.toMatch(/alto|cello|555-010[13]/);
    expect(await app.messages()).toMatchObject([{ email: second.email, status: 'won' }]);
  });

  test('a caller whose first name was noted takes the address of their later inquiry', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    await operator.mutate('inbox.addPhoneLead', { name: 'Alto', phone: '555-0100', message: 'A call.' });
    await app.visitor.post('/api/contact', first);
    await operator.mutate('inbox.merge', { id: 1, otherId: 2 });
    expect(await app.messages()).toMatchObject([{ email: first.email, phone: '555-0100' }]);
  });

  test('someone who is only in Cc is found, erased and logged', async () => {
    const { app, operator, send, dump } = await startWithLeads(database);
    const email = 'oboe@example.org';
    await send(1, { text: 'With a copy.', cc: email });
    expect(await operator.mutate('privacy.lookUp', { email })).toMatchObject({ count: 1 });
    await operator.mutate('privacy.erase', { email });
    expect(await dump()).not.toContain('oboe');
    expect((await app.messages())[1].thread.at(-1)).toMatchObject({ text: 'With a copy.', cc: [] });
    expect(await app.sql("select detail from activity where action like 'Erased%'")).toEqual([
      { detail: '1 message' },
    ]);
  });

  test('erasing the firm’s own address takes nothing from the threads that were sent to it', async () => {
    const { operator, receive } = await startFirm(database);
    const before = await receive(buildMail({}, 'A question.'));
    expect(await operator.mutate('privacy.erase', { email: 'contact@example.com' })).toBe(0);
    expect(await receive()).toEqual(before);
  });

  test('a split gives no lead back to someone who has left', async () => {
    const { app, operator, merge, read } = await startWithLeads(database);
    const member = await app.colleague('Sample Member', 'member');
    await operator.mutate('inbox.change', { id: 2, assigneeId: member.id });
    await merge();
    await operator.mutate('team.remove', { id: member.id });
    await operator.mutate('inbox.split', {
      id: 1,
      entryId: (await read(1)).thread.find(({ mergedId }) => mergedId).id,
    });
    expect((await app.messages()).map(({ assigneeId }) => assigneeId)).toEqual([null, null]);
  });

  test('an inquiry goes under the client of its domain, and free mail makes none', async () => {
    const app = await startApp(database);
    for (const [email, company] of [
      ['a@eu.sample.co.uk', undefined],
      ['b@sample.co.uk', 'Sample Ltd'],
      ['c@one.onmicrosoft.com', undefined],
      ['d@gmail.com', 'Sample Inc'],
      ['e@fastmail.com', undefined],
    ])
      await app.visitor.post('/api/contact', {
        ...first,
        email,
        company,
        message: `A question from ${email}`,
      });
    const clients = (await app.messages()).map(({ client }) => client).reverse();
    expect(clients).toEqual(['Sample Ltd', 'Sample Ltd', 'one.onmicrosoft.com', null, null]);
  });
});
