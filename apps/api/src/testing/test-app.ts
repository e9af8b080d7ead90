import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { applyPatch } from '@postern/content/patch';
import { filePieceBytes } from '@postern/contracts/limits';
import { openApplication } from '../app/application';
import { schema } from '../app/schema';
import { createServer } from '../app/server';
import { connectDatabase } from '../db/connect';
import { commandLine } from '../modules/auth/team.service';
import { system } from '../platform/actor';
import { createLog } from '../platform/log';
import { Browser } from './browser';
import { afterTest } from './clean-up';
import { post } from './samples';
import { migratedConfig } from './test-config';

export { databases } from '@postern/tooling/testing/databases';
export { testConfig } from './test-config';

export const minutes = (count) => count * 60_000;

const mark = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8z"/></svg>';

/** Stands in for the built web app, and renders each page as the JSON of its URL and state. */
function echoSite(rendered) {
  const echo = async (url, state) => {
    rendered.push(url);
    return JSON.stringify({ url, state });
  };
  return {
    cachePages: true,
    serveFiles: async () => undefined,
    renderer: {
      build: 'echo',
      designBrand: async (color) => ({
        styles: color,
        marks: { light: mark, dark: mark },
        accent: '#000',
        paper: '#fff',
      }),
      card: {
        layout: '{"type":"div","props":{}}',
        fontsUrl: pathToFileURL(join(__dirname, 'no-fonts.json')).href,
      },
      renderPage: echo,
      renderAdmin: (state) => echo('admin', state),
    },
  };
}

/**
 * Starts the whole server with a clock that the test moves. It gets a database of its own, unless the test passes
 * the `config` of another.
 */
export async function startApp(database, settings = {}, config = undefined) {
  config ??= await migratedConfig(database, settings);
  let now = new Date('2026-03-10T12:00:00Z');
  const application = await openApplication(config, () => now);
  const { services } = application;
  const logged: string[] = [];
  const rendered: string[] = [];
  const routes: { method: string; url: string }[] = [];
  const log = createLog({ write: (line) => logged.push(line) });
  const server = createServer(application, echoSite(rendered), log);
  server.addHook('onRoute', ({ method, url }) => {
    for (const name of [method].flat()) routes.push({ method: name, url });
  });
  await server.ready();
  // A second connection sees only what has been committed, as another process would. It opens on first use.
  let connecting;
  const secondConnection = () => (connecting ??= connectDatabase(config, schema));
  afterTest(async () => {
    await server.close();
    await application.close();
    await (await connecting)?.close();
  });

  const browser = (options = {}) => new Browser(server, options);
  const tokenFor = async (purpose, email?) =>
    new URL(await services.tokens.issueLink(purpose, email)).search.split('=')[1];
  return {
    config,
    application,
    now: () => now,
    services,
    server,
    db: application.db,
    secondConnection,
    logged,
    rendered,
    routes,
    browser,
    tokenFor,
    visitor: browser(),
    sql: async (query, values = []) => (await secondConnection()).read((em) => em.execute(query, values)),
    followUp: (messageId, dueOn, fields = {}) =>
      application.services.tasks.add(
        { messageId, text: 'Follow up', dueOn, personId: null, ...fields },
        system,
      ),
    /** `setTime` and `wait` move the server's clock, and take no real time. */
    setTime: (time) => (now = new Date(time)),
    wait: (milliseconds) => (now = new Date(now.getTime() + milliseconds)),
    /** Sets a time that the server believes, because it has watched the clock for the week before. */
    async runUntil(time) {
      for (const days of [7, 0]) {
        now = new Date(new Date(time).getTime() - days * minutes(24 * 60));
        await services.trustedTime.now();
      }
    },
    /** Gives a browser that is signed in. */
    async operator() {
      const operator = browser({ address: '192.0.2.200' });
      const response = await operator.get(`/api/auth/bypass?secret=${await tokenFor('sign-in')}`);
      expect(response.statusCode).toBe(200);
      return operator;
    },
    /** Invites a colleague, and gives a browser in which they are signed in. */
    async colleague(name, role, mayReadReports = false) {
      const email = `${name.toLowerCase().replaceAll(' ', '.')}@example.com`;
      await services.team.invite({ name, email, role, mayReadReports }, commandLine);
      const colleague = browser({ address: '192.0.2.201' });
      await colleague.get(`/api/auth/bypass?secret=${await tokenFor('sign-in', email)}`);
      return Object.assign(colleague, { email, id: (await colleague.query('team.me')).id });
    },
    async publish(fields = {}) {
      const id = await services.editor.create(system);
      return (await services.editor.publish({ id, version: 0, fields: { ...post, ...fields } }, system))
        .status;
    },
    async publishPage(fields = {}) {
      const id = await services.editor.create(system, undefined, true);
      const page = { footerLabel: '', hasContactForm: false };
      return (await services.editor.publish({ id, version: 0, fields: { ...post, page, ...fields } }, system))
        .status;
    },
    /** Publishes changes to a section as the admin's form would, and throws if a field is refused. */
    async publishSection(name, changes) {
      const { field, value, version } = await services.sectionEditor.open(name);
      const save = { name, version, value: applyPatch(field, value, changes), isPublishing: true };
      const result = await services.sectionEditor.save(save, system);
      if (result.errors) throw new Error(JSON.stringify(result.errors));
      return result;
    },
    /** Uploads a file to the library, and publishes it unless told not to. */
    async addFile(name, bytes, { isPublic = true, replaces } = {}) {
      const key = randomUUID();
      for (let start = 0; start < bytes.length; start += filePieceBytes)
        await services.files.addPiece(
          key,
          start / filePieceBytes,
          bytes.subarray(start, start + filePieceBytes),
        );
      const result = await services.libraryFiles.finish({ key, name, size: bytes.length, replaces }, system);
      if (isPublic) await services.libraryFiles.setPublic(name, true, system);
      return result;
    },
    /** Gives the state that a page is rendered from. */
    stateOf: async (path) => (await browser().read(path)).state,
    async messages() {
      return JSON.parse(await text(services.inbox.streamFile('json')));
    },
  };
}
