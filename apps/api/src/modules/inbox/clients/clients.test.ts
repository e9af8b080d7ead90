import { openFiles } from '@postern/lead-import/open-files';
import { readLeads } from '@postern/lead-import/read-leads';
import { system } from '../../../platform/actor';
import { enquiry, report } from '../../../testing/samples';
import { databases, startApp } from '../../../testing/test-app';

async function startFirm(database) {
  const app = await startApp(database);
  app.setTime('2028-02-29T18:00Z');
  const owner = await app.operator();
  let sentCount = 0;
  return {
    app,
    owner,
    /** Sends an inquiry, and gives its id and that of its client. */
    async inquire(email, fields = {}) {
      app.wait(1000);
      await app.visitor.post('/api/contact', {
        ...enquiry,
        email,
        message: `Sample inquiry number ${++sentCount}.`,
        ...fields,
      });
      await app.services.contacts.catchUp();
      const [{ id, client_id: clientId }] = await app.sql(
        'select id, client_id from message order by id desc limit 1',
      );
      return { id, clientId };
    },
    details: (id) => owner.query('clients.details', { id }),
    names: async (search?) => (await owner.query('clients.list', { search })).clients.map(({ name }) => name),
    contacts: async (query = {}) => (await owner.query('contacts.list', query)).contacts,
    message: async (id) => (await owner.query('inbox.details', { id })).message,
    note: (id, text) => owner.mutate('clients.addNote', { id, text, idempotencyKey: 'sample-key' }),
  };
}

describe.each(databases)('on %s', (database) => {
  test('a search finds clients and people whatever the case and the accents, and never a reporter', async () => {
    const { app, owner, inquire, names, contacts } = await startFirm(database);
    await inquire('zoe@orsted.example.com', {
      name: 'Zoë Müller',
      company: 'ØRSTED Énergie',
      phone: '+44 (20) 7946-0000',
    });
    await inquire('pat@example.com', { name: 'Pat Free' });
    await app.visitor.post('/api/reports', report);
    await owner.mutate('clients.add', { name: '100% Sample', domains: 'WWW.Hundred.example.com' });
    for (const search of ['energie ørsted', 'ÉNERG', 'orsted.example'])
      expect(await names(search)).toEqual(['ØRSTED Énergie']);
    for (const search of ['%', 'hundred.example.com']) expect(await names(search)).toEqual(['100% Sample']);
    for (const search of ['_', '?', "'", '\\', '!']) expect(await names(search)).toEqual([]);
    for (const search of ['MULLER zoe', 'Zoe@Orsted', '020 7946 0000'])
      expect(await contacts({ search })).toMatchObject([
        { name: 'Zoë Müller', client: { name: 'ØRSTED Énergie' } },
      ]);
    expect(await contacts({ search: 'pat@' })).toMatchObject([{ name: 'Pat Free', client: null }]);
    expect(await contacts({ search: report.contactEmail })).toEqual([]);
  });

  test('the list is paged by name, and a repeat adds no client', async () => {
    const { owner } = await startFirm(database);
    const all = Array.from({ length: 27 }, (_, index) => `Sample ${index + 10}`);
    for (const name of [...all.toReversed(), 'SAMPLE  10']) await owner.mutate('clients.add', { name });
    const first = await owner.query('clients.list', {});
    const second = await owner.query('clients.list', { cursor: first.nextCursor });
    expect([...first.clients, ...second.clients].map(({ name }) => name)).toEqual(all);
    expect(second.nextCursor).toBeNull();
  });

  test('an edit changes only its own fields, and refuses a clash and a domain that is not the client’s alone', async () => {
    const { owner, inquire, details } = await startFirm(database);
    const { clientId: id } = await inquire('a@acme.example.com');
    await inquire('b@other.example.com', { company: 'Other' });
    const edit = (fields) => owner.mutate('clients.edit', { id, ...fields });
    await edit({ renewOn: '2028-06-01' });
    await edit({ name: 'Acme' });
    expect(await details(id)).toMatchObject({
      name: 'Acme',
      domains: ['acme.example.com'],
      renewOn: '2028-06-01',
    });
    await expect(edit({ name: 'Mine', seen: { name: 'acme.example.com' } })).rejects.toThrow(
      'Name is now “Acme”',
    );
    await expect(edit({ domains: 'gmail.com' })).rejects.toThrow('Many unrelated people');
    await expect(edit({ domains: 'other.example.com' })).rejects.toThrow('belongs to Other');
    await expect(edit({ domains: 'https://acme' })).rejects.toThrow('is not a domain');
    await edit({ domains: 'new.example.com' });
    expect((await inquire('c@new.example.com')).clientId).toBe(id);
  });

  test('a merge moves everything once, also when two people merge each into the other', async () => {
    const { owner, inquire, details, names, contacts, note } = await startFirm(database);
    const ids = [];
    for (const [index, name] of ['one', 'two', 'three'].entries()) {
      const { id, clientId } = await inquire(`a@${name}.example.com`);
      await owner.mutate('inbox.change', { id, status: index < 2 ? 'won' : 'proposal', value: 1000.5 });
      await owner.mutate('clients.edit', { id: clientId, renewOn: index === 1 ? '2028-05-01' : null });
      for (let time = 0; time < 2; time++) await note(clientId, `About ${name}`);
      ids.push(clientId);
    }
    const merge = (id, otherId) => owner.mutate('clients.merge', { id, otherId });
    const [survivor, same] = await Promise.all([merge(ids[0], ids[1]), merge(ids[1], ids[0])]);
    expect(same).toBe(survivor);
    await owner.mutate('clients.edit', { id: ids[2], renewOn: '2028-09-01' });
    for (let time = 0; time < 2; time++) expect(await merge(ids[2], ids[1])).toBe(ids[2]);
    expect(await names()).toEqual(['three.example.com']);
    for (const id of ids) {
      const client = await details(id);
      expect(client).toMatchObject({ id: ids[2], dealCount: 3, won: 2001, renewOn: '2028-05-01' });
      expect(client.domains).toHaveLength(3);
      expect(client.notes.map(({ text }) => text)).toEqual([
        'About one',
        'About two',
        'About three',
        expect.stringContaining('2028-09-01'),
      ]);
    }
    expect(await contacts({ clientId: ids[2] })).toHaveLength(3);
    expect((await owner.query('clients.deals', { id: ids[2] })).deals.map(({ id }) => id)).toEqual([3, 2, 1]);
    await expect(owner.mutate('clients.delete', { id: ids[2] })).rejects.toThrow('has deals');
  });

  test('spam leaves no client behind, but a note, a renewal or a contact that was entered stays', async () => {
    const { app, owner, inquire, names, contacts, note } = await startFirm(database);
    const deals = [];
    for (const name of ['spam', 'noted', 'renewed', 'known'])
      deals.push(await inquire(`a@${name}.example.com`, { company: name }));
    await note(deals[1].clientId, 'Keep this');
    await owner.mutate('clients.edit', { id: deals[2].clientId, renewOn: '2028-06-01' });
    await owner.mutate('contacts.add', { clientId: deals[3].clientId, name: 'Kim Sample' });
    for (const { id } of deals) await owner.mutate('inbox.change', { id, isSpam: true });
    await app.services.contacts.catchUp();
    expect(await names()).toEqual(['known', 'noted', 'renewed']);
    expect(await contacts()).toMatchObject([{ name: 'Kim Sample' }]);
    for (let time = 0; time < 2; time++) await owner.mutate('clients.delete', { id: deals[3].clientId });
    expect([await names(), await contacts()]).toEqual([['noted', 'renewed'], []]);
  });

  test('a contact is added once, joins their other address, and stays removed until they send a new inquiry', async () => {
    const { app, owner, inquire, contacts } = await startFirm(database);
    const { id: messageId, clientId } = await inquire('kim@acme.example.com', {
      name: 'Kim',
      phone: '555 0100',
    });
    await inquire('kim@example.com');
    await inquire('lee@other.example.com', { company: 'Other' });
    const [{ id }] = await contacts({ clientId });
    await owner.mutate('contacts.edit', { id, emails: 'kim@acme.example.com; KIM@example.com', phone: '' });
    await expect(owner.mutate('contacts.edit', { id, emails: 'lee@other.example.com' })).rejects.toThrow(
      'a contact of Other',
    );
    for (const contact of [
      { name: 'Ann', emails: 'ann@example.com' },
      { name: 'Bo', phone: '555 0101' },
    ])
      for (let time = 0; time < 2; time++) await owner.mutate('contacts.add', { clientId, ...contact });
    expect(await contacts({ clientId })).toMatchObject([
      { name: 'Ann' },
      { name: 'Bo' },
      { name: 'Kim', emails: ['kim@acme.example.com', 'kim@example.com'] },
    ]);
    expect((await inquire('ann@example.com')).clientId).toBe(clientId);

    await owner.mutate('contacts.remove', { id });
    await owner.mutate('inbox.editLead', { id: messageId, company: 'Acme' });
    await app.services.contacts.catchUp();
    expect(await contacts({ search: 'kim' })).toMatchObject([{ id, client: null }]);
    expect((await inquire('kim@acme.example.com')).clientId).toBe(clientId);
  });

  test('a client that was chosen by hand outlives a new address, Spam, a merge and a split', async () => {
    const { app, owner, inquire, message, names } = await startFirm(database);
    const earlier = await inquire('first@example.com');
    const { id, clientId: seenId } = await inquire('pat@agency.example.com');
    for (let time = 0; time < 2; time++)
      await owner.mutate('clients.choose', { messageId: id, client: 'Acme', seenId });
    expect(await names()).toEqual(['Acme']);
    const { clientId } = await message(id);
    await expect(owner.mutate('clients.choose', { messageId: id, client: 'Late', seenId })).rejects.toThrow(
      'meanwhile',
    );
    await owner.mutate('inbox.editLead', { id, email: 'pat@elsewhere.example.com' });
    for (const isSpam of [true, false]) {
      await owner.mutate('inbox.change', { id, isSpam });
      await app.services.contacts.catchUp();
    }
    expect([(await message(id)).clientId, await names()]).toEqual([clientId, ['Acme']]);

    await owner.mutate('inbox.merge', { id, otherId: earlier.id });
    expect((await message(earlier.id)).clientId).toBe(clientId);
    const survivor = await owner.mutate('clients.add', { name: 'Acme Group' });
    await owner.mutate('clients.merge', { id: survivor, otherId: clientId });
    const [entry] = (await owner.query('inbox.details', { id: earlier.id })).thread;
    await owner.mutate('inbox.split', { id: earlier.id, entryId: entry.id });
    expect((await message(id)).clientId).toBe(survivor);

    await owner.mutate('clients.choose', { messageId: id, client: null, seenId: survivor });
    await owner.mutate('inbox.editLead', { id, company: 'Elsewhere' });
    expect((await message(id)).clientId).toBeNull();
  });

  test('winning offers a renewal a year on, which starts one inquiry like the last and mails nobody', async () => {
    const { app, owner, inquire, message, details } = await startFirm(database);
    const member = await app.colleague('Sample Member', 'member');
    const [{ id: service }] = await owner.query('copy.services');
    const { id } = await inquire('pat@example.com', { name: 'Pat Sample', service });
    const offer = () => owner.query('clients.ofDeal', { id });
    expect(await offer()).toEqual({ client: null, offeredRenewal: null });
    await owner.mutate('inbox.change', { id, status: 'won', value: 9000, assigneeId: member.id });
    const renewOn = '2029-02-28';
    expect(await offer()).toEqual({ client: null, offeredRenewal: renewOn });
    await owner.mutate('clients.choose', { messageId: id, client: 'Acme', seenId: null, renewOn });
    const { client, offeredRenewal } = await offer();
    expect([client, offeredRenewal]).toMatchObject([{ name: 'Acme', renewOn }, null]);
    await owner.mutate('contacts.add', {
      clientId: client.id,
      name: 'Never Wrote',
      emails: 'never@example.com',
    });

    const notifications = await app.sql('select id from notification');
    await expect(
      owner.mutate('clients.startRenewal', { id: client.id, renewOn: '2029-01-01' }),
    ).rejects.toThrow('changed elsewhere');
    const start = (person, seen = renewOn) =>
      person.mutate('clients.startRenewal', { id: client.id, renewOn: seen });
    expect([
      ...(await Promise.all([start(owner), start(member)])),
      await start(owner),
      await start(owner, null),
    ]).toEqual([2, 2, 2, 2]);
    expect(await message(2)).toMatchObject({
      ...{ name: 'Pat Sample', email: 'pat@example.com', company: 'Acme', clientId: client.id },
      ...{ service, value: 9000, assigneeId: member.id, title: expect.stringContaining('Renewal 2029') },
      ...{ status: 'new', turn: 'us', isTimed: false, isRenewal: true },
    });
    expect((await owner.query('inbox.details', { id: 2 })).replyDraft).toMatchObject({
      to: ['pat@example.com'],
      subject: expect.stringMatching(/^Your next test/),
    });
    expect(await details(client.id)).toMatchObject({ renewOn: null, dealCount: 2 });
    expect((await offer()).offeredRenewal).toBeNull();
    expect(await app.sql('select id from notification')).toEqual(notifications);
  });

  test('a renewal with nobody to write to is refused, and keeps its date', async () => {
    const { owner, details } = await startFirm(database);
    const renewal = { id: await owner.mutate('clients.add', { name: 'Acme' }), renewOn: '2028-06-01' };
    await owner.mutate('clients.edit', renewal);
    await expect(owner.mutate('clients.startRenewal', renewal)).rejects.toThrow('Acme has no contact');
    expect(await details(renewal.id)).toMatchObject(renewal);
  });

  test('an export is logged, and a spreadsheet runs nothing in it', async () => {
    const { owner, inquire, note } = await startFirm(database);
    const { clientId } = await inquire('a@acme.example.com', {
      name: '=1+1',
      company: 'Acme, "Inc"',
      phone: '+1 555 0100',
    });
    await note(clientId, '@note');
    const rows = async (of) =>
      (await owner.get(`/api/clients/export?of=${of}`)).body.split('\r\n').slice(1, -1);
    expect(await rows('clients')).toEqual([`"Acme, ""Inc""","acme.example.com",,"'@note"`]);
    expect(await rows('contacts')).toEqual([`"'=1+1","a@acme.example.com","'+1 555 0100","Acme, ""Inc"""`]);
    const { entries } = await owner.query('account.activity', {});
    expect(entries.slice(0, 2).map(({ action }) => action)).toEqual([
      'Exported the contacts',
      'Exported the clients',
    ]);
  });

  test('an import reads both exports back', async () => {
    const { owner, note } = await startFirm(database);
    const client = { name: '@cme, Ltd', domains: ['a.example.com', 'b.example.com'], renewOn: '2028-03-04' };
    const contact = {
      name: 'Müller, Zoë',
      emails: ['z@a.example.com', 'z@example.com'],
      phone: '+1 555 0100',
    };
    const id = await owner.mutate('clients.add', { name: client.name, domains: client.domains.join() });
    await owner.mutate('clients.edit', { id, renewOn: client.renewOn });
    await owner.mutate('contacts.add', { clientId: id, ...contact, emails: contact.emails.join() });
    await note(id, '- Pays late\n- Likes calls');
    const files = [];
    for (const table of ['clients', 'contacts'])
      files.push(new File([(await owner.get(`/api/clients/export?of=${table}`)).body], `${table}.csv`));
    expect(await readLeads(await openFiles(files), { timeZone: 'UTC' })).toMatchObject({
      problems: [],
      clients: [{ ...client, notes: '- Pays late\n- Likes calls' }],
      contacts: [{ ...contact, client: { name: client.name } }],
    });
  });

  test('a contact who has no message is found, exported and erased, and struck from their client’s notes', async () => {
    const { app, owner, details, contacts, note } = await startFirm(database);
    const email = 'kim@example.com';
    const clientId = await owner.mutate('clients.add', { name: 'Acme' });
    const otherId = await owner.mutate('clients.add', { name: 'Other' });
    await owner.mutate('contacts.add', {
      clientId,
      name: 'Kim Sample',
      emails: `${email} k@example.org`,
      phone: '555 0100',
    });
    await note(clientId, 'Call KIM SAMPLE on 555 0100, or k@example.org.');
    await note(clientId, 'Pays late.');
    await note(otherId, `Referred by ${email}`);
    expect(await owner.mutate('privacy.count', { email })).toBe(1);
    expect(await owner.mutate('privacy.lookUp', { email })).toMatchObject({
      count: 0,
      isContact: true,
      clientMentions: [{ id: otherId, name: 'Other' }],
    });
    expect(JSON.parse(await owner.mutate('privacy.export', { email }))).toMatchObject({
      contact: { name: 'Kim Sample', emails: ['k@example.org', email], phone: '555 0100', client: 'Acme' },
      clientNotes: [{ text: expect.stringContaining('KIM SAMPLE') }],
    });
    expect(await app.services.privacy.erase(email, system)).toBe(1);
    expect([await contacts(), await app.sql('select * from contact_address')]).toEqual([[], []]);
    expect((await details(clientId)).notes.map(({ text }) => text)).toEqual([
      'Call [erased] on [erased], or [erased].',
      'Pays late.',
    ]);
  });

  test('a client that was only the person goes with their erasure', async () => {
    const { owner, inquire, names } = await startFirm(database);
    const { id } = await inquire('pat@example.com', { name: 'Pat Sample' });
    await owner.mutate('clients.choose', {
      messageId: id,
      client: 'Pat Sample',
      seenId: null,
      renewOn: '2029-01-01',
    });
    await owner.mutate('privacy.erase', { email: 'pat@example.com' });
    expect(await names()).toEqual([]);
  });
});
