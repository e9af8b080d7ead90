import { Authenticator } from '../../testing/authenticator';
import { clientAt } from '../../testing/browser';
import { startNotifiedApp } from '../../testing/notified-app';
import { databases, minutes, startApp } from '../../testing/test-app';

const account = { username: 'admin', password: 'a long sample password' };

async function addPasskey(browser) {
  const options = await browser.read('/api/auth/passkey/register-options');
  expect(
    (await browser.post('/api/auth/passkey/register', new Authenticator().create(options))).statusCode,
  ).toBe(200);
}

describe.each(databases)('on %s', (database) => {
  test('passkeys are named and removed, but never the last, even by two requests at once', async () => {
    const operator = await (await startApp(database)).operator();
    await addPasskey(operator);
    await addPasskey(operator);
    const { passkeys } = await operator.query('account.overview');
    expect(passkeys.map(({ name }) => name).sort()).toEqual(['Chrome on Linux', 'Chrome on Linux (2)']);
    for (const { id } of passkeys) await operator.mutate('account.renamePasskey', { id, name: ' Desk key ' });

    const outcomes = await Promise.allSettled(
      passkeys.map(({ id }) => operator.mutate('account.removePasskey', { id })),
    );
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      expect.stringContaining('last passkey'),
    ]);
    expect((await operator.query('account.overview')).passkeys).toMatchObject([{ name: 'Desk key' }]);
  });

  test('another session is seen and ended, and the activity log records that and an export', async () => {
    const app = await startApp(database);
    const other = await app.operator();
    app.wait(1000);
    const operator = await app.operator();
    const { sessions } = await operator.query('account.overview');
    expect(sessions).toMatchObject([{ isCurrent: true, network: '192.0.2.0' }, { isCurrent: false }]);
    await operator.mutate('account.endSession', { id: sessions[1].id });
    expect((await other.get('/api/inbox/export')).statusCode).toBe(401);
    expect((await operator.get('/api/inbox/export?format=json')).json()).toEqual([]);

    const { entries } = await operator.query('account.activity', {});
    expect(entries.map(({ action }) => action)).toEqual([
      'Exported the inbox',
      'Ended a session',
      ...Array(2).fill('Signed in with a one-time link'),
    ]);
  });

  test('removing a passkey ends the other sessions', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    const other = await app.operator();
    for (const browser of [operator, other]) await addPasskey(browser);
    await operator.mutate('account.removePasskey', (await operator.query('account.overview')).passkeys[1]);
    expect([
      (await operator.get('/api/analytics/stats')).statusCode,
      (await other.get('/api/analytics/stats')).statusCode,
    ]).toEqual([200, 401]);
  });

  test('a reset stops a registration that is under way, and turns recovery off', async () => {
    const app = await startApp(database);
    await app.services.account.setPassword(account.password);
    const { cookies } = await app.operator();
    const caller = {
      client: clientAt('192.0.2.1'),
      sessionId: cookies['postern-session'].split('.')[0],
      signedInId: 1,
      signedInAt: app.now(),
    };
    const { passkeys } = app.services;
    const { options, challengeTicket } = await passkeys.beginRegistration(caller);
    await passkeys.reset();
    await expect(
      passkeys.finishRegistration({ ...caller, challengeTicket }, new Authenticator().create(options)),
    ).rejects.toThrow('admin enroll');
    expect([
      await passkeys.hasPasskeys(),
      (await app.visitor.post('/api/auth/recover', account)).statusCode,
    ]).toEqual([false, 401]);
  });

  test('a new recovery password revokes unused enrollment links', async () => {
    const app = await startApp(database);
    const token = await app.tokenFor('enroll');
    await app.services.account.setPassword(account.password);
    expect((await app.visitor.post('/api/auth/enroll', { token })).statusCode).toBe(401);
  });

  test('the recovery password mails an enrollment link to the operator, and opens no session', async () => {
    const app = await startNotifiedApp(database);
    const recover = async (body) => (await app.visitor.post('/api/auth/recover', body)).statusCode;
    expect(await recover(account)).toBe(401);
    await app.services.account.setPassword(account.password);
    expect(await recover({ ...account, password: 'another password' })).toBe(401);
    expect(await recover({ ...account, username: 'other' })).toBe(401);
    expect(app.mail.offered).toEqual([]);

    expect(await recover(account)).toBe(200);
    expect(app.visitor.cookies).toEqual({});
    const [{ recipients, text }] = app.mail.received;
    const [, token] = /enroll=(\S+)/.exec(text);
    expect(recipients).toEqual(['operator@example.com']);
    const stored = JSON.stringify([
      await app.sql('select * from admin'),
      await app.sql('select * from notification'),
    ]);
    expect(stored).toContain('scrypt');
    for (const secret of [token, account.password]) expect(stored).not.toContain(secret);

    await app.visitor.post('/api/auth/enroll', { token });
    await addPasskey(app.visitor);
  });
});

test('guesses at the recovery password share the limit on failed sign-ins', async () => {
  const app = await startNotifiedApp('SQLite');
  await app.services.account.setPassword(account.password);
  for (let count = 0; count < 19; count++) await app.visitor.get('/api/auth/bypass?secret=wrong');
  await app.visitor.post('/api/auth/recover', { ...account, password: 'a wrong guess' });
  expect((await app.visitor.post('/api/auth/recover', account)).statusCode).toBe(429);
  app.wait(minutes(10));
  expect((await app.visitor.post('/api/auth/recover', account)).statusCode).toBe(200);
});

test('a short recovery password or username is refused', async () => {
  const { services } = await startApp('SQLite');
  await expect(services.account.setPassword('seven77')).rejects.toThrow('at least 8');
  await expect(services.account.setPassword(account.password, 'ab')).rejects.toThrow('at least 3');
});

test('a recovery password can be long, replaces the one before, and never expires', async () => {
  const app = await startNotifiedApp('SQLite');
  const password = 'sample '.repeat(28) + 'four';
  const recover = async (given) =>
    (await app.visitor.post('/api/auth/recover', { ...account, password: given })).statusCode;
  await app.services.account.setPassword(account.password);
  await app.services.account.setPassword(password);
  app.setTime('2046-01-01T00:00:00Z');
  expect([
    await recover(account.password),
    await recover(password.slice(0, -1)),
    await recover(password),
  ]).toEqual([401, 401, 200]);
});
