import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { errorSchema, restRoutes } from '@postern/contracts/rest-routes';
import { Authenticator } from '../../testing/authenticator';
import { samplePng } from '@postern/blog-import/testing/sample-files';
import { startNotifiedApp } from '../../testing/notified-app';
import { enquiry, report } from '../../testing/samples';
import { withRoutes } from './api-page';
import { openApi } from './openapi';

const read = (file) => readFileSync(join(__dirname, '../../../../..', file), 'utf8');

test('the API page and the OpenAPI file are what `npm run reference` makes of the contracts', () => {
  expect(read('docs/api.md')).toBe(withRoutes(read('docs/api.md')));
  expect(JSON.parse(read('docs/openapi.json'))).toEqual(
    JSON.parse(JSON.stringify(openApi(JSON.parse(read('package.json')).version))),
  );
});

test('they list exactly the server’s routes, and each is guarded and answers as they say', async () => {
  const app = await startNotifiedApp('SQLite');
  const served = app.routes.filter(
    ({ method, url }) => method !== 'HEAD' && /^\/(api\/(?!trpc)|healthz)/.test(url),
  );
  const names = (routes) => routes.map(({ method, url, path }) => `${method} ${url ?? path}`).sort();
  expect(names(restRoutes)).toEqual(names(served));

  const [operator, authenticator] = [await app.operator(), new Authenticator()];
  const account = { username: 'admin', password: 'a long sample password' };
  await app.publish();
  await app.services.account.setPassword(account.password);
  const ceremony = async (kind, respond) => respond(await operator.read(`/api/auth/passkey/${kind}-options`));
  await operator.post(
    '/api/auth/passkey/register',
    await ceremony('register', (options) => authenticator.create(options)),
  );
  const bodies = {
    '/api/contact': () => enquiry,
    '/api/reports': () => report,
    '/api/pageview': () => ({ path: '/' }),
    '/api/pageview/leave': () => ({ path: '/', visibleSeconds: 1 }),
    '/api/auth/passkey/login': () => ceremony('login', (options) => authenticator.get(options)),
    '/api/auth/enroll': async () => ({ token: await app.tokenFor('enroll') }),
    '/api/auth/passkey/register': () =>
      ceremony('register', (options) => new Authenticator().create(options)),
    '/api/auth/recover': () => account,
    '/api/images': () => samplePng(1),
  };

  for (const { method, path, needs, body, status = 200, answer } of restRoutes) {
    const refusal = await app.browser().send(method, path);
    expect([path, [401, 403].includes(refusal.statusCode)]).toEqual([path, needs !== undefined]);
    if (refusal.statusCode >= 400) expect(errorSchema.parse(refusal.json())).toEqual(refusal.json());

    const caller =
      needs === 'a session' ? await app.operator() : path.includes('/auth/') ? operator : app.visitor;
    const url = path.endsWith('bypass') ? `${path}?secret=${await app.tokenFor('sign-in')}` : path;
    const response = await caller.send(
      method,
      url,
      await bodies[path]?.(),
      body === 'an image' ? { 'content-type': 'image/png' } : {},
    );
    expect([path, response.statusCode]).toEqual([path, status]);
    if (typeof answer !== 'object') continue;
    expect(response.json()).not.toEqual([]);
    // Parsing drops a field that the contract does not know.
    expect(answer.parse(response.json())).toEqual(response.json());
  }
});
