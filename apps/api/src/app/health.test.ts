import { setTimeout as sleep } from 'node:timers/promises';
import { needs } from '@postern/tooling/testing/needs';
import { restoreMarkerName } from '../db/restore-marker';
import { enquiry } from '../testing/samples';
import { databases, startApp } from '../testing/test-app';
import { schema } from './schema';

const testOnPostgres = needs('postgres').test;

/** Gives the statuses of a health check and of an inquiry, which are sent together. */
async function checkAndSubmit(app, message = enquiry.message) {
  const responses = await Promise.all([
    app.visitor.get('/healthz'),
    app.visitor.post('/api/contact', { ...enquiry, message }),
  ]);
  return responses.map(({ statusCode }) => statusCode);
}

describe.each(databases)('on %s', (database) => {
  test('a health check leaves nothing behind', async () => {
    const app = await startApp(database);
    const before = await app.sql('select * from secret');
    expect((await app.visitor.get('/healthz')).json()).toEqual({ status: 'ok' });
    expect(await app.sql('select * from secret')).toEqual(before);
  });

  test('after a restore was cut off, the health check, the forms and the posts answer 503', async () => {
    const app = await startApp(database);
    await app.publish({ slug: 'sample' });
    const paths = [
      '/blog/sample',
      '/blog',
      '/blog?q=sample',
      '/api/posts',
      '/api/posts/sample',
      '/feed.xml',
      '/sitemap.xml',
    ];
    const statuses = async () => [
      ...(await checkAndSubmit(app)),
      ...(await Promise.all(paths.map(async (path) => (await app.visitor.get(path)).statusCode))),
    ];
    const allAre = (status) => Array(paths.length + 2).fill(status);
    expect(await statuses()).toEqual(allAre(200));

    await app.sql("insert into secret (name, value) values (?, 'sample')", [restoreMarkerName]);
    expect(await statuses()).toEqual(allAre(503));
    expect((await app.visitor.get(`/media/${'0'.repeat(64)}`)).statusCode).toBe(503);
    expect((await app.visitor.get('/about')).statusCode).toBe(200);

    await app.sql('delete from secret where name = ?', [restoreMarkerName]);
    // The failed lookup of the content version is reused for a moment.
    await sleep(60);
    expect(await statuses()).toEqual(allAre(200));
  });
});

test('the health check needs exactly the tables that an inquiry needs', async () => {
  const app = await startApp('SQLite', { WEBHOOK_URL: 'https://chat.example.com/hook' });
  for (const table of [...schema.keptTables, ...schema.leftOutTables]) {
    await app.sql(`alter table ${table} rename to elsewhere`);
    const [health, submission] = await checkAndSubmit(app, `A sample message without ${table}`);
    expect([table, health]).toEqual([table, submission]);
    await app.sql(`alter table elsewhere rename to ${table}`);
    // This keeps the sender under the rate limit.
    await app.sql('delete from limit_hit');
  }
});

test('the health check fails when SQLite has no room for an inquiry', async () => {
  const app = await startApp('SQLite');
  await app.db.read((em) => em.execute('vacuum'));
  await app.db.read((em) => em.execute('pragma max_page_count = 1'));
  expect(await checkAndSubmit(app, 'Sample words. '.repeat(300))).toEqual([503, 503]);
});

testOnPostgres('the health check fails while PostgreSQL is read-only', async () => {
  const app = await startApp('PostgreSQL');
  const other = await startApp('PostgreSQL');
  const name = new URL(app.config.databaseUrl).pathname.slice(1);
  await other.sql(`alter database ${name} set default_transaction_read_only = on`);
  await other.sql('select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ?', [name]);
  expect(await checkAndSubmit(app)).toEqual([503, 503]);
  expect((await app.visitor.get('/blog')).statusCode).toBe(200);
});
