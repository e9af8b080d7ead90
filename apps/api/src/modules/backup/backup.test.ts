import { mkdirSync, readdirSync, readFileSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { schema } from '../../app/schema';
import { readBackup } from '../../db/backup/read-backup';
import { connectDatabase } from '../../db/connect';
import { insertRows } from '../../db/insert-rows';
import { migrate, migrationNames } from '../../db/migrate';
import { openDatabase } from '../../db/open';
import { withSchemaLock } from '../../db/schema-lock';
import { system } from '../../platform/actor';
import { backedUp, backupsOf, rewriteBackup } from '../../testing/backups';
import { afterTest } from '../../testing/clean-up';
import { startFilledApp } from '../../testing/filled-app';
import { enquiry } from '../../testing/samples';
import { databases, startApp, testConfig } from '../../testing/test-app';

const { entities, keptTables, leftOutTables } = schema;

const withRefusedRow = (file) => rewriteBackup(file, (text) => text.replace('"203.0.113.0"', 'null'));

/** Every kept table, but for the two columns that are left out, read through the ORM and not through the code under test. */
async function tablesOf({ db, sql }) {
  const tables = {};
  for (const entity of entities) {
    const { tableName } = db.orm.getMetadata(entity);
    const rows = await db.read((em) => em.findAll(entity));
    const plain = rows.map((row) =>
      JSON.stringify(
        { ...JSON.parse(JSON.stringify(row)), previewToken: undefined, secrets: undefined },
        (_, value) => value ?? undefined,
      ),
    );
    if (keptTables.includes(tableName))
      tables[tableName] = plain.map((text) => JSON.stringify(Object.entries(JSON.parse(text)).sort())).sort();
  }
  for (const table of ['message_search', 'post_search']) {
    tables[table] = await sql(`select * from ${table} order by block, part`);
    tables[`${table}_queue`] = await sql(`select * from ${table}_queue order by id`);
  }
  return tables;
}

test.each(databases.flatMap((from) => databases.map((to) => [from, to])))(
  'from %s to %s, every kept table arrives whole, and the site goes on',
  async (from, to) => {
    const source = await startFilledApp(from);
    const file = await backedUp(source);
    const config = testConfig(to);
    await backupsOf(config).restore(file, false);
    const target = await startApp(to, {}, config);

    const expected = await tablesOf(source);
    expect(keptTables.filter((table) => !expected[table]?.length)).toEqual([]);
    expect(await tablesOf(target)).toEqual(expected);

    const options = await target.visitor.read('/api/auth/passkey/login-options');
    expect(
      (await target.visitor.post('/api/auth/passkey/login', source.authenticator.get(options))).statusCode,
    ).toBe(200);
    await target.visitor.post('/api/contact', { ...enquiry, company: 'Null' });
    await target.browser().post('/api/pageview', { path: '/' });
    expect((await target.visitor.query('inbox.list', { search: 'null' })).messages).toMatchObject([
      { id: 5 },
      { id: 1 },
    ]);
    expect((await target.publish()).id).toBe(4);
    expect(await target.services.dashboard.dailyStats()).toMatchObject([{ totalPageViews: 3 }]);
  },
);

describe.each(databases)('on %s', (database) => {
  test('a backup is its owner’s alone, holds no salt, session or token, and no table is forgotten', async () => {
    const app = await startFilledApp(database);
    const file = await backedUp(app);
    expect(statSync(file).mode & 0o777).toBe(0o600);
    const text = gunzipSync(readFileSync(file)).toString();
    for (const source of [
      'value from secret',
      'value from visitor_salt',
      'hash from session',
      'hash from token',
      'value from challenge',
      'bucket from limit_hit',
      'max(preview_token) from post',
    ]) {
      const secrets = (await app.sql(`select ${source}`)).flatMap(Object.values);
      expect([source, secrets.length > 0, secrets.filter((secret) => text.includes(secret))]).toEqual([
        source,
        true,
        [],
      ]);
    }
    const listing =
      database === 'SQLite'
        ? "select name from pragma_table_list where type <> 'shadow' and name not like 'sqlite%'"
        : "select tablename as name from pg_tables where schemaname = 'public'";
    expect((await app.sql(listing)).map(({ name }) => name).sort()).toEqual(
      [...keptTables, ...leftOutTables].sort(),
    );
  });

  test('a backup taken while views come in shows one moment', async () => {
    const app = await startApp(database);
    let isBackingUp = true;
    const view = (number) =>
      app
        .browser({ address: `10.0.${number >> 8}.${number & 255}` })
        .post('/api/pageview', { path: `/${number}` });
    await Promise.all(Array.from({ length: 300 }, (_, number) => view(number)));
    const backingUp = backedUp(app).finally(() => (isBackingUp = false));
    for (let number = 300; isBackingUp; number++) expect((await view(number)).statusCode).toBe(200);
    let total;
    const { counts } = await readBackup(await backingUp, [], async ({ table, columns, rows }) => {
      if (table === 'visit_stat') total = rows[0][columns.indexOf('total_page_views')];
    });
    expect([counts.visit, counts.page_view]).toEqual([total, total]);
  });

  test('data is replaced only with --force, under a running server, and is first backed up', async () => {
    const file = await backedUp(await startFilledApp('SQLite'));
    const app = await startApp(database);
    await app.visitor.post('/api/contact', { ...enquiry, name: 'Already here' });
    await expect(backupsOf(app.config).restore(file, false)).rejects.toThrow('--force');
    expect(await app.messages()).toHaveLength(1);

    app.wait(1000);
    const { replaced } = await backupsOf(app.config).restore(file, true);
    expect((await readBackup(replaced)).counts.message).toBe(1);
    await app.visitor.post('/api/contact', enquiry);
    expect((await app.messages()).map(({ id }) => id)).toEqual([5, 3, 2, 1]);
    expect((await (await app.operator()).get('/blog/new')).statusCode).toBe(200);
  });

  test('with --force, a backup with a row that the database refuses replaces nothing', async () => {
    const app = await startFilledApp(database);
    const forged = withRefusedRow(await backedUp(app));
    const before = await tablesOf(app);
    await expect(backupsOf(app.config).restore(forged, true)).rejects.toThrow(
      /^The backup did not go into the database \(\w+\).*Nothing was changed\. A backup of .*before-restore-/,
    );
    expect(await tablesOf(app)).toEqual(before);
    expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(200);
  });

  test('after a restore that broke off, nothing is written and no server starts until it is run again', async () => {
    const file = await backedUp(await startFilledApp('SQLite'));
    const forged = withRefusedRow(file);
    const app = await startApp(database);
    await expect(backupsOf(app.config).restore(forged, false)).rejects.toThrow(
      /^The restore stopped at the table page_view \(\w+\)\. Check/,
    );
    expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(503);
    await expect(openDatabase(app.config, schema)).rejects.toThrow('was cut off');
    await backupsOf(app.config).restore(file, false);
    expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(200);
  });

  test('another program’s tables and a newer release’s are left alone, even with --force', async () => {
    const app = await startApp(database);
    const file = await backedUp(app);
    await app.sql("insert into migration (name) values ('9999-future')");
    await expect(backupsOf(app.config).restore(file, true)).rejects.toThrow('newer Postern');

    const config = testConfig(database);
    const other = await connectDatabase(config, schema);
    afterTest(() => other.close());
    await withSchemaLock(other, (tx) => tx.execute("create table post as select 'Theirs' as title"));
    await expect(backupsOf(config).restore(file, true)).rejects.toThrow('"post" that is not');
    expect(await other.query('select title from post')).toEqual([{ title: 'Theirs' }]);
  });

  test('an enquiry that is acknowledged during a forced restore is in the database or in the rescued data', async () => {
    const app = await startApp(database);
    await app.visitor.post('/api/pageview', { path: '/' });
    const file = await backedUp(app);
    let isRestoring = true;
    let acknowledged = 0;
    const restoring = backupsOf(app.config)
      .restore(file, true)
      .finally(() => (isRestoring = false));
    for (let number = 1; isRestoring; number++) {
      const { statusCode } = await app
        .browser({ address: `10.0.${number >> 8}.${number & 255}` })
        .post('/api/contact', enquiry);
      if (statusCode === 200) acknowledged += 1;
    }
    const { counts } = await readBackup((await restoring).replaced);
    expect([(counts.message ?? 0) + (await app.messages()).length, acknowledged > 0]).toEqual([
      acknowledged,
      true,
    ]);
  });

  test('processes that meet an earlier schema back it up once, and that backup restores into this release', async () => {
    const config = testConfig(database);
    const old = await connectDatabase(config, schema);
    await withSchemaLock(old, async (tx) => {
      await migrate(tx, 2);
      await insertRows(tx, 'activity', [{ date: new Date(0), action: 'From before', detail: '' }]);
    });
    await old.close();
    for (const db of await Promise.all([1, 2].map(() => openDatabase(config, schema)))) await db.close();

    const files = readdirSync(config.backupDir);
    expect(files).toEqual([expect.stringMatching(/^before-migration-/)]);
    const target = testConfig(database);
    const { header } = await backupsOf(target).restore(join(config.backupDir, files[0]), false);
    expect(header.migrations).toEqual(migrationNames.slice(0, 2));
    expect(
      (await (await startApp(database, {}, target)).services.activity.list(system)).entries,
    ).toMatchObject([{ action: 'From before' }]);
  });
});

test('a cut-off, corrupt, newer or other file is refused before anything changes', async () => {
  const app = await startFilledApp('SQLite');
  const file = await backedUp(app);
  const bytes = readFileSync(file);
  const text = gunzipSync(bytes).toString('latin1');
  const compress = (changed) => gzipSync(Buffer.from(changed, 'latin1'));
  const before = await tablesOf(app);
  for (const [content, words] of [
    ...[0, 5, 200, bytes.length >> 1, bytes.length - 1].map((length) => [
      bytes.subarray(0, length),
      'cut off or corrupt',
    ]),
    [bytes.map((byte, at) => (at === bytes.length - 300 ? byte ^ 1 : byte)), 'cut off or corrupt'],
    [compress(text.replace(/^\{"table":"message_entry".*\n/m, '')), 'cut off or corrupt'],
    [compress(text.replace(/^\{"end".*\n/m, '')), 'cut off or corrupt'],
    ...['"bytes":1', '"bytes":-', '"bytes":9999999999', '"other":'].map((mark) => [
      compress(text.replace('"bytes":', mark)),
      'cut off or corrupt',
    ]),
    [compress(text.replace('"version":2', '"version":3')), 'newer Postern'],
    [compress(text.replace('"migrations":[', '"migrations":["9999-future",')), 'newer Postern'],
    [compress(text.replace('"ip_address"', '"other"')), 'a column that the table page_view does not'],
    [gzipSync('Some other text\n'), 'not a Postern backup'],
    [readFileSync(join(app.config.dataDir, 'postern.db')), 'not a Postern backup'],
  ]) {
    writeFileSync(file, content);
    await expect(backupsOf(app.config).restore(file, true)).rejects.toThrow(words);
  }
  await expect(backupsOf(app.config).restore(`${file}.none`, true)).rejects.toThrow('does not exist');
  await expect(backupsOf(app.config).restore('/dev/null', true)).rejects.toThrow('not a regular file');
  expect(await tablesOf(app)).toEqual(before);
});

test('a backup replaces an earlier backup and no other file, and an empty database is taken for a mistake', async () => {
  const app = await startApp('SQLite');
  const backups = backupsOf(app.config);
  await backups.backUp(await backedUp(app));
  await expect(backups.backUp(join(app.config.dataDir, 'postern.db'))).rejects.toThrow('is not a backup');
  await expect(backups.backUp(join(app.config.dataDir, 'postern.db/x'))).rejects.toThrow('cannot be written');
  await expect(backedUp({ config: testConfig('SQLite') })).rejects.toThrow('is empty');
});

test('the folder keeps seven daily backups, nothing of ours that is older, and all of the operator’s own files', async () => {
  const { config, services, setTime } = await startApp('SQLite');
  mkdirSync(config.backupDir);
  const put = (file, time) => {
    writeFileSync(file, '');
    utimesSync(file, new Date(time), new Date(time));
  };
  const others = {
    'mine.postern': '2020-01-01',
    'before-migration-2026-03-11T00-00-00.postern': '2026-03-11',
    'before-restore-2026-03-15T00-00-00.postern': '2026-03-15',
    'daily-2026-03-09.postern.ab12.partial': '2026-03-09',
  };
  for (const [name, time] of Object.entries(others)) put(join(config.backupDir, name), time);
  let made = 0;
  for (const day of [10, 11, 12, 12, 13, 14, 15, 16, 17, 18]) {
    const time = `2026-03-${day}T12:00Z`;
    setTime(time);
    await services.dailyBackups.keepDaily(async (file) => put(file, time, made++));
  }
  const daily = [12, 13, 14, 15, 16, 17, 18].map((day) => `daily-2026-03-${day}.postern`);
  expect([made, readdirSync(config.backupDir).sort()]).toEqual([
    9,
    ['before-restore-2026-03-15T00-00-00.postern', ...daily, 'mine.postern'],
  ]);
});
