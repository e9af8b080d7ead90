import { adminRouteOf } from '../modules/site/page-urls';
import { enquiry } from '../testing/samples';
import { databases, startApp } from '../testing/test-app';
import { modules } from './modules';
import { createAppRouter } from './trpc-router';

/** Everything that a stranger may call. A route that is not listed here must refuse them. */
const openRoutes = [
  'GET /',
  'GET /*',
  'GET /.well-known/security.txt',
  'GET /api/auth/bypass',
  'GET /api/auth/passkey/login-options',
  'GET /api/auth/qr-code',
  'GET /api/auth/status',
  'GET /api/page',
  'GET /api/posts',
  'GET /api/posts/:slug',
  'GET /api/security',
  'GET /apple-touch-icon.png',
  'GET /assets/brand/:name',
  'GET /blog',
  'GET /blog/:name/card.png',
  'GET /blog/:name',
  'GET /favicon.ico',
  'GET /feed.xml',
  'GET /files/:name',
  'GET /healthz',
  'GET /logo.svg',
  'GET /media/:name',
  'GET /preview',
  'GET /robots.txt',
  'GET /sitemap.xml',
  'GET /social-card.png',
  'POST /api/auth/enroll',
  'POST /api/auth/logout',
  'POST /api/auth/passkey/login',
  'POST /api/auth/recover',
  'POST /api/contact',
  'POST /api/pageview',
  'POST /api/pageview/leave',
  'POST /api/reports',
  'POST /contact',
  'POST /report',
];

/** The admin's frame holds no data, so it is open at the path of every screen. */
const adminFrameRoutes = modules
  .flatMap(({ adminPaths }) => Object.values(adminPaths ?? {}))
  .map((path) => `GET ${adminRouteOf(path)}`);

describe.each(databases)('on %s', (database) => {
  test('signed out, every route but the open ones is refused', async () => {
    const app = await startApp(database);
    const answered = new Set();
    for (const { method, url } of app.routes) {
      const { statusCode } = await app.visitor.send(method, url);
      if (statusCode !== 401 && statusCode !== 403) answered.add(`${method.replace('HEAD', 'GET')} ${url}`);
    }
    expect([...answered].sort()).toEqual([...openRoutes, ...adminFrameRoutes].sort());
    expect(app.routes).toContainEqual({ method: 'GET', url: '/api/analytics/stats' });
  });

  test('signed out, every procedure is refused, over HTTP and by itself', async () => {
    const app = await startApp(database);
    const appRouter = createAppRouter(app.application);
    const procedures = Object.entries(appRouter._def.procedures);
    const caller = appRouter.createCaller({ signedInAt: undefined });
    expect(procedures.length).toBeGreaterThan(0);
    for (const [path, { _def }] of procedures) {
      const response = await app.visitor.send(_def.type === 'query' ? 'GET' : 'POST', `/api/trpc/${path}`);
      expect([path, response.statusCode]).toEqual([path, 401]);
      const call = path.split('.').reduce((node, name) => node[name], caller);
      await expect(call()).rejects.toMatchObject({ code: 'UNAUTHORIZED' });
    }
  });
});

test.each([
  [{ 'sec-fetch-site': 'cross-site' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ 'sec-fetch-site': 'same-origin', origin: 'http://127.0.0.1:3000' }, 200],
  [{ origin: 'https://other.example' }, 403],
  [{ origin: 'null' }, 403],
  [{ origin: 'http://127.0.0.1:3000', host: '127.0.0.1:3000' }, 200],
  [{}, 200],
])('a change requested with %j is answered %i', async (headers, status) => {
  const app = await startApp('SQLite');
  const operator = await app.operator();
  expect((await operator.post('/api/auth/logout', undefined, headers)).statusCode).toBe(status);
  expect((await operator.read('/api/auth/status')).isAuthenticated).toBe(status === 403);
  expect((await app.visitor.post('/api/contact', enquiry, headers)).statusCode).toBe(status);
});

test('tRPC takes no multipart body and no endless batch, and its errors are in our words', async () => {
  const app = await startApp('SQLite');
  const operator = await app.operator();
  const batch = (count) => operator.get(`/api/trpc/${Array(count).fill('analytics.stats')}?batch=1`);
  const multipart = { 'content-type': 'multipart/form-data; boundary=x' };

  expect((await operator.post('/api/trpc/inbox.list', '--x--', multipart)).statusCode).toBe(415);
  expect([(await batch(20)).statusCode, (await batch(21)).statusCode]).toEqual([200, 400]);
  await expect(operator.query('inbox.list', { kind: 7 })).rejects.toThrow(/^kind: /);

  await app.sql('alter table message rename to away');
  const broken = await operator.get('/api/trpc/inbox.list?input={}');
  expect(broken.statusCode).toBe(500);
  expect(broken.body).not.toMatch(/select|table|stack/i);
});
