import { toString as drawQrCode } from 'qrcode';
import { Authenticator } from '../../testing/authenticator';
import { databases, minutes, startApp } from '../../testing/test-app';

const route = (name) => `/api/auth/passkey/${name}`;
const readStatus = (browser) => browser.read('/api/auth/status');

async function register(browser, key = new Authenticator()) {
  return browser.post(route('register'), key.create(await browser.read(route('register-options'))));
}

async function logIn(browser, key) {
  return browser.post(route('login'), key.get(await browser.read(route('login-options'))));
}

async function openEnrollmentLink(app, token?) {
  const browser = app.browser();
  const response = await browser.post('/api/auth/enroll', { token: token ?? (await app.tokenFor('enroll')) });
  expect(response.statusCode).toBe(200);
  return browser;
}

async function enrollNewKey(app) {
  const key = new Authenticator();
  expect((await register(await openEnrollmentLink(app), key)).statusCode).toBe(200);
  return key;
}

describe.each(databases)('on %s', (database) => {
  test('a stranger cannot register the first passkey, and is told the command', async () => {
    const app = await startApp(database);
    const options = await app.visitor.get(route('register-options'));
    const forged = new Authenticator().create({ challenge: 'AAAA', rp: { id: 'localhost' } });

    expect(options.statusCode).toBe(403);
    expect(options.json().message).toContain('postern admin enroll');
    for (const body of [forged, {}])
      expect((await app.visitor.post(route('register'), body)).statusCode).toBe(403);
    app.visitor.cookies['postern-enroll'] = 'made-up';
    expect((await app.visitor.get(route('register-options'))).statusCode).toBe(403);
    expect(await readStatus(app.visitor)).toEqual({ isAuthenticated: false, hasCredentials: false });

    const login = await app.visitor.get(route('login-options'));
    expect([login.statusCode, login.json()]).toEqual([
      400,
      { shouldRegister: true, message: expect.any(String) },
    ]);
  });

  test('an enrolled passkey signs in, from another browser too', async () => {
    const app = await startApp(database);
    const browser = await openEnrollmentLink(app);
    const key = new Authenticator();
    await register(browser, key);
    expect(await readStatus(browser)).toEqual({ isAuthenticated: true, hasCredentials: true });
    expect(await readStatus(app.visitor)).toEqual({ isAuthenticated: false, hasCredentials: true });

    expect((await logIn(app.visitor, key)).statusCode).toBe(200);
    expect((await app.visitor.get('/api/analytics/stats')).statusCode).toBe(200);
  });

  test('an enrollment link outlives a cancelled prompt, and is spent by one passkey', async () => {
    const app = await startApp(database);
    const token = await app.tokenFor('enroll');
    const browsers = [await openEnrollmentLink(app, token), await openEnrollmentLink(app, token)];
    await browsers[0].get(route('register-options'));
    const attestations = [];
    for (const browser of browsers) {
      attestations.push(new Authenticator().create(await browser.read(route('register-options'))));
    }
    const answers = await Promise.all(
      browsers.map((browser, index) => browser.post(route('register'), attestations[index])),
    );

    expect(answers.map(({ statusCode }) => statusCode).sort()).toEqual([200, 403]);
    expect(await app.sql('select id from passkey')).toHaveLength(1);
    expect((await app.visitor.post('/api/auth/enroll', { token })).statusCode).toBe(401);
  });

  test('an enrolling browser registers a further passkey under the same user id, and its QR code is the link', async () => {
    const app = await startApp(database);
    const { user } = await (await openEnrollmentLink(app)).read(route('register-options'));
    const first = await enrollNewKey(app);
    const token = await app.tokenFor('enroll');
    const browser = await openEnrollmentLink(app, token);
    const image = async (url) => `data:image/svg+xml;base64,${btoa(await drawQrCode(url, { type: 'svg' }))}`;

    expect(await app.visitor.read('/api/auth/qr-code')).toEqual({
      qrCode: await image('http://localhost:3000/admin/login'),
      hasCredentials: true,
    });
    expect(await browser.read('/api/auth/qr-code')).toEqual({
      qrCode: await image(`http://localhost:3000/admin/login?enroll=${token}`),
      hasCredentials: false,
      enrollsId: 1,
    });
    expect((await browser.read(route('login-options'))).shouldRegister).toBe(true);
    expect(await browser.read(route('register-options'))).toMatchObject({ user, excludeCredentials: [{}] });
    expect((await register(browser, first)).statusCode).toBe(400);

    const second = new Authenticator();
    await register(browser, second);
    for (const key of [first, second]) expect((await logIn(app.browser(), key)).statusCode).toBe(200);
  });

  test('a sign-in may add a passkey for five minutes, which adding one does not extend', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    app.wait(minutes(4));
    expect((await register(operator)).statusCode).toBe(200);
    app.wait(minutes(1));
    expect((await operator.get(route('register-options'))).statusCode).toBe(403);
  });

  test('a challenge works once, in its own browser, for five minutes', async () => {
    const app = await startApp(database);
    const key = await enrollNewKey(app);
    const assertion = key.get(await app.visitor.read(route('login-options')));
    const replayer = Object.assign(app.browser(), { cookies: app.visitor.cookies });

    expect((await app.browser().post(route('login'), assertion)).statusCode).toBe(401);
    expect((await app.visitor.post(route('login'), assertion)).statusCode).toBe(200);
    const replay = await replayer.post(route('login'), assertion);
    expect([replay.statusCode, replay.json()]).toEqual([401, { message: 'Failed to verify authentication' }]);

    const late = key.get(await replayer.read(route('login-options')));
    app.wait(minutes(5));
    expect((await replayer.post(route('login'), late)).statusCode).toBe(401);
  });

  test('an unknown key, another origin, an unverified user, another user handle and a bad signature all fail alike', async () => {
    const app = await startApp(database);
    const key = await enrollNewKey(app);
    const variant = (changes) => Object.assign(Object.create(key), changes);
    for (const attempt of [
      new Authenticator(),
      variant({ origin: 'https://phish.example' }),
      variant({ verifiesUser: false }),
      variant({ userHandle: 'c2FtcGxl' }),
      variant({ keys: new Authenticator().keys }),
    ]) {
      expect((await logIn(app.visitor, attempt)).json()).toEqual({
        message: 'Failed to verify authentication',
      });
    }
    const unverified = Object.assign(new Authenticator(), { verifiesUser: false });
    expect((await register(await openEnrollmentLink(app), unverified)).json()).toEqual({
      message: 'Failed to verify registration',
    });
  });

  test('a client can request only 60 challenges in 10 minutes', async () => {
    const app = await startApp(database);
    await enrollNewKey(app);
    const browser = app.browser({ address: '192.0.2.9' });
    for (let count = 0; count < 60; count++) await browser.get(route('login-options'));
    expect((await browser.get(route('login-options'))).statusCode).toBe(429);
    expect(await app.sql('select hash from challenge')).toHaveLength(60);
  });

  test('a reset revokes passkeys, sessions and unused links', async () => {
    const app = await startApp(database);
    const oldKey = await enrollNewKey(app);
    const operator = await app.operator();
    const token = await app.tokenFor('sign-in');
    await app.services.passkeys.reset();

    expect(await readStatus(operator)).toEqual({ isAuthenticated: false, hasCredentials: false });
    expect((await app.visitor.get(`/api/auth/bypass?secret=${token}`)).statusCode).toBe(401);
    await enrollNewKey(app);
    expect((await logIn(app.visitor, oldKey)).statusCode).toBe(401);
  });
});
