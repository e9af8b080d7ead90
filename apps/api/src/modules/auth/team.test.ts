import { samplePng } from '@postern/blog-import/testing/sample-files';
import { Authenticator } from '../../testing/authenticator';
import { startNotifiedApp } from '../../testing/notified-app';
import { enquiry, post } from '../../testing/samples';
import { databases, minutes, startApp } from '../../testing/test-app';
import { commandLine } from './team.service';

const invitation = { name: 'Sample Member', email: 'Member@example.com', role: 'member' };

const openLink = (browser, link) => browser.post('/api/auth/enroll', { token: link.split('=')[1] });

async function addPasskey(browser, query = '') {
  const authenticator = new Authenticator();
  const options = await browser.read(`/api/auth/passkey/register-options${query}`);
  const { statusCode } = await browser.post(
    `/api/auth/passkey/register${query}`,
    authenticator.create(options),
  );
  expect(statusCode).toBe(200);
  return authenticator;
}

async function signIn(browser, authenticator) {
  const options = await browser.read('/api/auth/passkey/login-options');
  return (await browser.post('/api/auth/passkey/login', authenticator.get(options))).statusCode;
}

describe.each(databases)('on %s', (database) => {
  test('a stale form changes a person’s name, but not a role that was changed meanwhile', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const { id } = await app.colleague('Sample Member', 'member');
    const seen = { name: 'Sample Member', role: 'member' };
    const change = (fields) => owner.mutate('team.change', { id, ...fields, seen });
    await change({ role: 'writer' });
    await change({ name: 'Sample Writer', role: 'member' });
    await expect(change({ role: 'member', mayReadReports: true })).rejects.toThrow('Role is now “Writer”');
    expect((await owner.query('team.list')).at(-1)).toMatchObject({ name: 'Sample Writer', role: 'writer' });
  });

  test('an invitation is mailed, works once within three days, and its passkey says who it is', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    const replaced = await owner.mutate('team.invite', invitation);
    const { link, wasMailed } = await owner.mutate('team.invite', invitation);
    const late = await owner.mutate('team.invite', { ...invitation, email: 'late@example.com' });
    expect([wasMailed, app.mail.received[1].text]).toEqual([true, expect.stringContaining(link)]);
    expect(app.mail.received[1].to.text).toBe('member@example.com');
    expect((await openLink(app.browser(), replaced.link)).statusCode).toBe(401);

    app.wait(minutes(3 * 24 * 60 - 1));
    const member = app.browser();
    await openLink(member, link);
    expect((await member.read('/api/auth/qr-code')).enrolls).toBe('Sample Member');
    const authenticator = await addPasskey(member);
    expect((await openLink(app.browser(), link)).statusCode).toBe(401);
    app.wait(minutes(1));
    expect((await openLink(app.browser(), late.link)).statusCode).toBe(401);

    const later = app.browser();
    await signIn(later, authenticator);
    expect(await later.query('team.me')).toMatchObject({
      id: 2,
      permissions: ['account', 'posts', 'inquiries', 'analytics'],
    });
    await expect(app.services.team.invite({ ...invitation, role: 'owner' }, commandLine)).rejects.toThrow(
      'already on the team',
    );
  });

  test('correcting an address ends the links that went to the old one, and mails a new invitation', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    const first = await owner.mutate('team.invite', {
      ...invitation,
      email: 'typo@example.com',
      role: 'owner',
    });
    const stranger = app.browser();
    await openLink(stranger, first.link);
    expect(await owner.mutate('team.change', { id: 2, name: 'Sample Partner' })).toBeNull();
    const second = await owner.mutate('team.change', {
      id: 2,
      email: 'partner@example.com',
      isInvited: true,
    });

    expect((await stranger.get('/api/auth/passkey/register-options')).statusCode).toBe(403);
    expect((await openLink(app.browser(), first.link)).statusCode).toBe(401);
    expect(app.mail.received.map(({ to }) => to.text)).toEqual(['typo@example.com', 'partner@example.com']);
    expect(app.mail.received[1].text).toContain(second.link);
    const partner = app.browser();
    await openLink(partner, second.link);
    await addPasskey(partner);

    // A page that still shows the invitation is told that someone has accepted it.
    const moved = { id: 2, email: 'moved@example.com' };
    await expect(owner.mutate('team.change', { ...moved, isInvited: true })).rejects.toThrow(
      'has just been accepted',
    );
    await expect(owner.mutate('team.reinvite', { id: 2 })).rejects.toThrow('already accepted');
    const unusedToken = await app.tokenFor('enroll', 'partner@example.com');
    expect(await owner.mutate('team.change', moved)).toBeNull();
    expect((await app.visitor.post('/api/auth/enroll', { token: unusedToken })).statusCode).toBe(401);
    expect((await partner.query('account.overview')).passkeys).toHaveLength(1);
  });

  test('a signed-in person who has opened a colleague’s invitation adds their own passkey, unless the page names the colleague', async () => {
    const app = await startApp(database);
    const browser = await app.operator();
    const { link, personId } = await browser.mutate('team.invite', invitation);
    await openLink(browser, link);
    await addPasskey(browser);
    expect((await browser.query('team.me')).id).toBe(1);
    expect(await app.sql('select person_id from passkey')).toEqual([{ person_id: 1 }]);

    await openLink(browser, link);
    const ownPrompt = new Authenticator().create(await browser.read('/api/auth/passkey/register-options'));
    expect((await browser.post(`/api/auth/passkey/register?person=${personId}`, ownPrompt)).statusCode).toBe(
      400,
    );
    app.wait(minutes(5));
    expect((await browser.get('/api/auth/passkey/register-options')).statusCode).toBe(403);

    await addPasskey(browser, `?person=${(await browser.read('/api/auth/qr-code')).enrollsId}`);
    expect((await browser.query('team.me')).id).toBe(personId);
    expect((await browser.query('account.overview')).passkeys).toHaveLength(1);
  });

  test('a fresh sign-in asks for that person’s passkeys, and takes no colleague’s', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const ownKey = await addPasskey(owner);
    const colleagueKey = await addPasskey(await app.colleague('Sample Partner', 'owner'));
    const readAllowed = async (browser) =>
      (await browser.read('/api/auth/passkey/login-options')).allowCredentials;
    const [{ id }] = (await owner.query('account.overview')).passkeys;
    expect([await readAllowed(owner), await readAllowed(app.visitor)]).toMatchObject([[{ id }], undefined]);

    app.wait(minutes(5));
    expect(await signIn(owner, colleagueKey)).toBe(401);
    await expect(owner.mutate('team.invite', invitation)).rejects.toThrow('last five minutes');
    expect(await signIn(owner, ownKey)).toBe(200);
    expect((await owner.query('team.me')).id).toBe(1);
  });

  test('a page that shows one person cannot act as another, and each has a browser key of their own', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const writer = await app.colleague('Sample Writer', 'writer');
    const createAs = async (id) =>
      (await writer.post('/api/trpc/posts.create', {}, { 'x-postern-person': String(id) })).statusCode;
    expect([await createAs(1), await createAs(writer.id)]).toEqual([403, 200]);
    expect(await app.sql('select id from post')).toHaveLength(1);

    const keys = [];
    for (const person of [owner, await app.operator(), writer])
      keys.push((await person.query('team.me')).browserKey);
    expect([keys[1] === keys[0], keys[2] === keys[0]]).toEqual([true, false]);
  });

  test('whoever gets a removed person’s address is a new person', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    await app.visitor.post('/api/contact', enquiry);
    const former = await app.colleague('Sample Former', 'member');
    await former.mutate('inbox.addNote', { id: 1, text: 'A sample note' });
    await owner.mutate('team.remove', former);
    const { personId } = await owner.mutate('team.invite', { ...invitation, email: former.email });
    await owner.mutate('team.remove', { id: personId });
    const third = await app.colleague('Sample Third', 'member');
    await owner.mutate('team.change', { id: third.id, email: former.email });

    expect((await app.messages())[0].notes).toMatchObject([{ by: 'Sample Former' }]);
    expect((await owner.query('team.me')).people.map(({ name }) => name)).toEqual([
      'Owner',
      'Sample Former',
      'Sample Member',
      'Sample Third',
    ]);
  });

  test('a colleague who has lost every passkey gets a link, and stays the same person', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    await app.visitor.post('/api/contact', enquiry);
    const member = await app.colleague('Sample Member', 'member');
    const lostKey = await addPasskey(member);
    await owner.mutate('inbox.change', { id: 1, assigneeId: member.id });
    await expect(owner.mutate('team.resetPasskeys', { id: 1 })).rejects.toThrow('your own passkeys');
    const { link } = await owner.mutate('team.resetPasskeys', member);
    expect(app.mail.received.at(-1).text).toContain(link);
    await expect(member.query('team.me')).rejects.toThrow('logged in');

    await openLink(member, link);
    await addPasskey(member);
    expect((await member.query('inbox.list', { only: 'mine' })).messages).toHaveLength(1);
    expect(await signIn(app.browser(), lostKey)).toBe(401);
  });

  test('a person sees and changes only their own passkeys, sessions and activity', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    for (let count = 0; count < 2; count++) await addPasskey(owner);
    const before = await owner.query('account.overview');
    const writer = await app.colleague('Sample Writer', 'writer');
    for (let count = 0; count < 2; count++) await addPasskey(writer);

    await writer.mutate('account.renamePasskey', { id: before.passkeys[0].id, name: 'Mine' });
    await writer.mutate('account.removePasskey', before.passkeys[0]);
    await writer.mutate('account.endSession', before.sessions[0]);
    await writer.mutate('account.removePasskey', (await writer.query('account.overview')).passkeys[0]);
    expect(await writer.query('account.overview')).toMatchObject({
      passkeys: [{}],
      sessions: [{}],
      recovery: null,
    });
    const whoIsIn = async (person) =>
      new Set((await person.query('account.activity', {})).entries.map(({ personId }) => personId));
    expect([await whoIsIn(writer), await whoIsIn(owner)]).toEqual([new Set([2]), new Set([1, 2, null])]);

    await app.services.passkeys.reset(writer.email);
    await expect(writer.query('team.me')).rejects.toThrow('logged in');
    expect(await owner.query('account.overview')).toEqual(before);
  });

  test('a new role and a removal apply to the next request on another instance, and need a fresh sign-in', async () => {
    const app = await startApp(database);
    const other = await startApp(database, {}, app.config);
    const owner = await app.operator();
    const member = await other.colleague('Sample Member', 'member');
    const authenticator = await addPasskey(member);
    const unusedToken = await app.tokenFor('sign-in', member.email);
    await member.query('inbox.summary');

    await owner.mutate('team.change', { id: member.id, role: 'writer' });
    await expect(member.query('inbox.summary')).rejects.toThrow('Your role does not allow this');
    app.wait(minutes(5));
    for (const [name, input] of [
      ['change', { id: 2, role: 'owner' }],
      ['remove', { id: 2 }],
      ['reinvite', { id: 2 }],
      ['resetPasskeys', { id: 2 }],
      ['invite', invitation],
    ])
      await expect(owner.mutate(`team.${name}`, input)).rejects.toThrow('last five minutes');

    await addPasskey(await app.operator());
    await (await app.operator()).mutate('team.remove', { id: member.id });
    await expect(member.query('team.me')).rejects.toThrow('logged in');
    expect(await signIn(member, authenticator)).toBe(401);
    expect((await member.get(`/api/auth/bypass?secret=${unusedToken}`)).statusCode).toBe(401);
    await expect(app.tokenFor('sign-in', member.email)).rejects.toThrow('Nobody on the team');
    expect((await owner.query('team.me')).people[1]).toMatchObject({
      id: 2,
      name: 'Sample Member',
      permissions: [],
    });
  });

  test.each([
    ['change', { role: 'member' }],
    ['remove', {}],
    ['resetPasskeys', {}],
  ])('team.%s of an owner ends the links that they made, and no other', async (action, input) => {
    const app = await startApp(database);
    const owner = await app.operator();
    const partner = await app.colleague('Sample Partner', 'owner');
    const theirs = await partner.mutate('team.invite', { ...invitation, role: 'owner' });
    const other = await owner.mutate('team.invite', { ...invitation, email: 'other@example.com' });
    await owner.mutate(`team.${action}`, { id: partner.id, ...input });
    const renewed = () => owner.mutate('team.reinvite', { id: theirs.personId });
    const open = async ({ link }) => (await openLink(app.browser(), link)).statusCode;
    expect([await open(theirs), await open(other), await open(await renewed())]).toEqual([401, 200, 200]);
  });

  test('the preview links that a person could see end with their access to those texts', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const partner = await app.colleague('Sample Partner', 'owner');
    const paths = [];
    for (const isPage of [false, true]) {
      const id = await owner.mutate('posts.create', { isPage });
      const { pathname, search } = new URL(
        (await owner.mutate('posts.share', { id, isShared: true })).previewUrl,
      );
      paths.push(pathname + search);
    }
    const readStatuses = () =>
      Promise.all(paths.map(async (path) => (await app.visitor.get(path)).statusCode));

    await owner.mutate('team.remove', { id: (await owner.mutate('team.invite', invitation)).personId });
    expect(await readStatuses()).toEqual([200, 200]);
    await owner.mutate('team.change', { id: partner.id, role: 'writer' });
    expect(await readStatuses()).toEqual([200, 404]);
    await owner.mutate('team.remove', partner);
    expect(await readStatuses()).toEqual([404, 404]);
  });

  test('the last owner stays, also when two owners remove each other at once', async () => {
    const app = await startApp(database);
    const first = await app.operator();
    await first.mutate('team.invite', { ...invitation, role: 'owner' });
    await expect(first.mutate('team.remove', { id: 1 })).rejects.toThrow('The last owner');
    await expect(first.mutate('team.change', { id: 1, role: 'member' })).rejects.toThrow('The last owner');
    await first.mutate('team.remove', { id: 2 });

    const second = await app.colleague('Sample Partner', 'owner');
    await Promise.allSettled([first.mutate('team.remove', second), second.mutate('team.remove', { id: 1 })]);
    const [owner, ...others] = await app.services.team.list();
    expect([(await (await app.operator()).query('team.me')).id, others]).toEqual([owner.id, []]);
  });

  test('revisions and site changes say who, and only an owner reaches a page through the editor', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const writer = await app.colleague('Sample Writer', 'writer');
    const id = await writer.mutate('posts.create');
    expect((await writer.query('posts.open', { id })).fields.author).toBe('Sample Writer');
    await writer.mutate('posts.save', { id, version: 0, fields: post });
    await owner.mutate('posts.save', { id, version: 1, fields: { ...post, title: 'Another title' } });
    expect((await writer.query('posts.revisions', { id })).map(({ personId }) => personId)).toEqual([1, 2]);

    const { value, version } = await owner.query('copy.open', { name: 'brand' });
    const save = { name: 'brand', version, value: { ...value, name: 'Sample Labs' }, isPublishing: true };
    const next = await owner.mutate('copy.save', save);
    expect((await owner.query('copy.history', {})).entries[0].personId).toBe(1);
    await owner.mutate('copy.save', {
      name: 'brand',
      version: next.version,
      value: { ...value, name: 'Unannounced' },
      isPublishing: false,
    });
    const seesDraft = async (person) => (await person.get('/?draft')).body.includes('Unannounced');
    expect([await seesDraft(owner), await seesDraft(writer)]).toEqual([true, false]);

    const page = await app.publishPage({ slug: '/pricing' });
    const [revision] = await owner.query('posts.revisions', page);
    const attempts = [
      ...['open', 'status', 'revisions'].map((name) => () => writer.query(`posts.${name}`, page)),
      ...['save', 'publish', 'unpublish', 'delete', 'share'].map(
        (name) => () =>
          writer.mutate(`posts.${name}`, {
            id: page.id,
            version: page.version,
            fields: post,
            isShared: true,
          }),
      ),
      () => writer.query('posts.revision', revision),
      () => writer.query('posts.list', { isPage: true }),
      () => writer.mutate('posts.create', { isPage: true }),
    ];
    for (const attempt of attempts) await expect(attempt()).rejects.toThrow('Your role does not allow this');
    const upload = (to) =>
      writer.post(`/api/images?post=${to}`, samplePng(1), { 'content-type': 'image/png' });
    expect([(await upload(id)).statusCode, (await upload(page.id)).statusCode]).toEqual([201, 403]);
  });
});
