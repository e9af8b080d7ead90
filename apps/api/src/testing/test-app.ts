import { emptyDatabase } from '@postern/tooling/testing/databases';
import { parseConfig } from '../platform/config';
import { Database } from '../db/database';
import { schema } from '../app/schema';
import { createLog } from '../platform/log';
import { createServer } from '../app/server';
import { openApplication } from '../app/application';
import { Browser } from './browser';
import { afterTest, temporaryFolder } from './clean-up';
import { post } from './samples';

export { databases } from '@postern/tooling/testing/databases';

export const minutes = (count) => count * 60_000;

/** Stands where the web app's build would, and answers with what it was given. The browser tests use the real one. */
function echoSite(rendered) {
  const echo = async (url, state) => {
    rendered.push(url);
    return JSON.stringify({ url, state });
  };
  const paths = ['/', '/about', '/blog', '/contact', '/report', '/security', '/success'];
  return {
    cachePages: true,
    serveFiles: async () => undefined,
    renderer: {
      pages: paths.map((path) => ({ path, indexed: path !== '/success' })),
      card: { layout: '{"type":"div","props":{}}', fonts: [], letters: '' },
      renderPage: echo,
      renderAdmin: (state) => echo('admin', state),
    },
  };
}

export function testConfig(database, settings = {}) {
  return parseConfig({ ...emptyDatabase(database), ...settings }, temporaryFolder(), 'postern');
}

/** The whole server on a database of its own, with a clock that the test moves. */
export async function startApp(database, settings = {}, config = testConfig(database, settings)) {
  let now = new Date('2026-03-10T12:00:00Z');
  const application = await openApplication(config, () => now);
  const { services } = application;
  const [logged, rendered, routes]: [string[], string[], { method: string; url: string }[]] = [[], [], []];
  const log = createLog({ write: (line) => logged.push(line) });
  const server = createServer(application, echoSite(rendered), log);
  server.addHook('onRoute', ({ method, url }) => {
    routes.push(...[method].flat().map((one) => ({ method: one, url })));
  });
  await server.ready();
  // A second connection, as another process would have: it sees only what has been committed.
  const db = await Database.open(config, schema);
  afterTest(async () => {
    await server.close();
    await application.close();
    await db.close();
  });

  const browser = (options = {}) => new Browser(server, options);
  const tokenFor = async (purpose) => new URL(await services.tokens.issueLink(purpose)).search.split('=')[1];
  return {
    config,
    application,
    now: () => now,
    services,
    server,
    db,
    logged,
    rendered,
    routes,
    browser,
    tokenFor,
    visitor: browser(),
    sql: (query, values = []) => db.read((em) => em.execute(query, values)),
    setTime: (time) => (now = new Date(time)),
    wait: (milliseconds) => (now = new Date(now.getTime() + milliseconds)),
    async operator() {
      const operator = browser({ address: '192.0.2.200' });
      expect((await operator.get(`/api/auth/bypass?secret=${await tokenFor('sign-in')}`)).statusCode).toBe(
        200,
      );
      return operator;
    },
    async publish(fields = {}) {
      const id = await services.editor.create();
      return (await services.editor.publish({ id, version: 0, fields: { ...post, ...fields } })).status;
    },
    async messages() {
      const messages = [];
      for await (const message of services.inbox.streamAll()) messages.push(message);
      return messages;
    },
  };
}
