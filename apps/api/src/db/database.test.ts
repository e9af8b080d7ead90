import { mkdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { emptyDatabase } from '@postern/tooling/testing/databases';
import { freePort } from '@postern/tooling/testing/free-port';
import { needs } from '@postern/tooling/testing/needs';
import { startPostgres } from '@postern/tooling/testing/postgres';
import fc from 'fast-check';
import { schema } from '../app/schema';
import { SetupError } from '../platform/errors';
import { enquiry } from '../testing/samples';
import { databases, minutes, startApp, testConfig } from '../testing/test-app';
import { insertAndAssignIds, insertRows } from './insert-rows';
import { openDatabase } from './open';
import { runTransaction } from './transaction';

const testOnPostgres = needs('postgres').test;

/** Holds a lock on the enquiries from another connection, until the returned function is called. */
async function lockEnquiries(app, database) {
  const em = (await app.secondConnection()).orm.em.fork();
  await em.begin();
  await em.execute(database === 'SQLite' ? 'delete from message where id < 0' : 'lock table message');
  return () => em.commit();
}

describe.each(databases)('on %s', (database) => {
  test('the migrations make exactly the schema that the entities describe', async () => {
    const { db, sql } = await startApp(database, {}, testConfig(database));
    // No entity describes a search index.
    for (const table of ['message_search', 'post_search']) {
      await sql(`drop table ${table}`);
      await sql(`drop table ${table}_queue`);
    }
    // No entity can describe both PostgreSQL's identity column and SQLite's rowid. This fails if the identity is missing.
    if (database === 'PostgreSQL') {
      for (const table of ['visit', 'page_view']) await sql(`alter table ${table} alter id drop identity`);
    }
    expect(await db.orm.schema.getUpdateSchemaSQL({ wrap: false })).toBe('');
  });

  test('any text comes back from a bulk insert as it went in', async () => {
    const { db, sql } = await startApp(database);
    const awkwardText = fc.constantFrom(
      '"',
      "'",
      '\\',
      '?',
      '$1',
      '{',
      '}',
      ',',
      ' ',
      '\n',
      'NULL',
      'null',
      '李',
      '😀',
    );
    const texts = [
      null,
      '',
      ...fc.sample(fc.string({ unit: awkwardText, maxLength: 5 }), { seed: 3, numRuns: 300 }),
    ];
    await sql('create table sample (id integer, words text)');
    const rows = texts.map((words, id) => ({ id, words }));
    await db.write((tx) => insertRows(tx, 'sample', rows));
    expect((await sql('select words from sample order by id')).map(({ words }) => words)).toEqual(texts);
  });

  test('a bulk insert sends its values apart from its SQL', async () => {
    const db = await (await startApp(database)).secondConnection();
    const statements = [];
    await db.write(async (tx) => {
      tx.getTransactionContext().on('query', (statement) => statements.push(statement));
      await insertRows(tx, 'traffic_note', [{ name: 'sample', value: 'from a visitor' }]);
    });
    expect(statements[0].sql).not.toContain('visitor');
    expect(statements[0].bindings).toEqual(['sample', 'from a visitor']);
  });

  test('rows get their generated ids, even when they need more parameters than one statement can have', async () => {
    const app = await startApp(database);
    const db = await app.secondConnection();
    const entries = Array.from({ length: 22_000 }, (_, index) => ({ detail: `Entry ${index}` }));
    const toRow = ({ detail }) => ({ date: app.now(), action: 'Sample', detail });
    // This skips the deadline of `write`, which a busy machine could miss.
    await runTransaction(db, (tx) => insertAndAssignIds(db, tx, 'activity', entries, toRow));
    expect(await db.query('select id, detail from activity order by id')).toEqual(entries);
  });

  test('processes that start together migrate once', async () => {
    const config = testConfig(database);
    const opened = await Promise.all([1, 2, 3].map(() => openDatabase(config, schema)));
    const names = (await opened[0].query('select name from migration')).map(({ name }) => name);
    for (const db of opened) await db.close();
    expect(names).toEqual([...new Set(names)]);
    expect(names).toContain('0001-foundation');
  });

  test('a database from a newer release is refused', async () => {
    const app = await startApp(database);
    await app.sql("insert into migration (name) values ('9999-future')");
    await expect(openDatabase(app.config, schema)).rejects.toThrow(/newer Postern/);
  });

  test('a submission waits out a short lock, while other requests are served', async () => {
    const app = await startApp(database);
    const release = await lockEnquiries(app, database);
    const submission = app.visitor.post('/api/contact', enquiry);
    for (let count = 0; count < 10; count++)
      expect((await app.visitor.get('/api/posts')).statusCode).toBe(200);
    await release();
    expect((await submission).statusCode).toBe(200);
    expect(await app.messages()).toHaveLength(1);
  });

  test('a lock that stays gives 503 and no false success, and the server recovers', async () => {
    const app = await startApp(database);
    const release = await lockEnquiries(app, database);
    const [refused, health] = await Promise.all([
      app.visitor.post('/api/contact', enquiry),
      app.visitor.get('/healthz'),
    ]);
    await release();

    expect([refused.statusCode, refused.json().success, health.statusCode]).toEqual([503, false, 503]);
    expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(200);
    expect(await app.sql('select id from message')).toHaveLength(1);
  });

  test('pruning leaves nothing of sign-ins and limits once they have expired', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    await operator.get('/api/auth/passkey/register-options');
    const tablesInUse = async () => {
      for (const job of app.application.jobs({})) if (job.name.startsWith('prune')) await job.run();
      const tables = ['limit_hit', 'challenge', 'token', 'session'];
      const rows = await Promise.all(tables.map((table) => app.sql(`select 1 from ${table}`)));
      return tables.filter((_, index) => rows[index].length > 0);
    };
    expect(await tablesInUse()).toHaveLength(4);
    app.wait(minutes(15));
    expect(await tablesInUse()).toEqual(['session']);
    app.wait(minutes(12 * 60));
    expect(await tablesInUse()).toEqual([]);
  });
});

test('SQLite syncs every commit, in a file that only its owner can read', async () => {
  const app = await startApp('SQLite', {}, testConfig('SQLite'));
  expect(await app.sql('select * from pragma_journal_mode, pragma_synchronous, pragma_foreign_keys')).toEqual(
    [{ journal_mode: 'wal', synchronous: 2, foreign_keys: 1 }],
  );
  expect(statSync(join(app.config.dataDir, 'postern.db')).mode & 0o777).toBe(0o600);
});

test('a SQLite file that is moved away gives 503, and serves again once it is back', async () => {
  const app = await startApp('SQLite');
  const file = join(app.config.dataDir, 'postern.db');
  renameSync(file, `${file}.away`);
  expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(503);
  renameSync(`${file}.away`, file);
  expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(200);
  expect(await app.messages()).toHaveLength(1);
});

describe('a database that will not open is explained in one line', () => {
  async function readOpenError(config) {
    const error = await openDatabase(config, schema).catch((caught) => caught);
    expect(error).toBeInstanceOf(SetupError);
    expect(error.message).not.toContain('\n');
    return error.message;
  }

  test('a data folder that cannot be made', async () => {
    const config = testConfig('SQLite');
    writeFileSync(config.dataDir, 'a file is in the way');
    expect(await readOpenError(config)).toMatch(/DATA_DIR .* is not writable/);
  });

  test('a file that is no database', async () => {
    const config = testConfig('SQLite');
    mkdirSync(config.dataDir);
    writeFileSync(join(config.dataDir, 'postern.db'), 'not a database '.repeat(100));
    expect(await readOpenError(config)).toContain('cannot be used as a database');
  });

  test('a PostgreSQL server that is down, without its password', async () => {
    const DATABASE_URL = `postgres://postern:hunter2@127.0.0.1:${await freePort()}/postern`;
    const message = await readOpenError(testConfig('SQLite', { DATABASE_URL }));
    expect(message).toMatch(/nothing listens there.*DATABASE_URL/);
    expect(message).not.toContain('hunter2');
  });
});

testOnPostgres(
  'the health check fails while PostgreSQL is out of reach, and recovers by itself',
  async () => {
    const app = await startApp('PostgreSQL');
    const other = await startApp('PostgreSQL');
    const name = new URL(app.config.databaseUrl).pathname.slice(1);
    await other.sql(`alter database ${name} allow_connections false`);
    await other.sql('select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = ?', [name]);

    expect((await app.visitor.get('/healthz')).statusCode).toBe(503);
    expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(503);
    const blog = await app.visitor.get('/blog');
    expect([blog.statusCode, blog.json().state.blog.listing]).toEqual([503, null]);
    expect((await app.visitor.get('/about')).statusCode).toBe(200);

    await other.sql(`alter database ${name} allow_connections true`);
    expect((await app.visitor.get('/healthz')).statusCode).toBe(200);
  },
);

testOnPostgres(
  'a transaction that begins on a connection that has just died is refused as an outage',
  async () => {
    const cluster = await startPostgres();
    try {
      const db = await openDatabase(testConfig('SQLite', emptyDatabase('PostgreSQL', cluster.url)), schema);
      // `halt` is synchronous, so the pool cannot notice the dead connection before it hands it out.
      cluster.halt();
      const failure = await db.write((tx) => tx.execute('select 1')).catch((error) => error);
      cluster.resume();
      await db.close();
      expect(failure).toMatchObject({ kind: 'unavailable' });
    } finally {
      cluster.stop();
    }
  },
  60_000,
);
