import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createCertificate } from '@postern/tooling/testing/certificates';
import { emptyDatabase } from '@postern/tooling/testing/databases';
import { allTestsNeed, needs } from '@postern/tooling/testing/needs';
import { startPgBouncer } from '@postern/tooling/testing/pgbouncer';
import { startPostgres } from '@postern/tooling/testing/postgres';
import { startRelay } from '@postern/tooling/testing/relay';
import { schema } from '../../app/schema';
import { BackupService } from '../../modules/backup/backup.service';
import { SetupError } from '../../platform/errors';
import { afterTest, temporaryFolder } from '../../testing/clean-up';
import { startFilledApp } from '../../testing/filled-app';
import { enquiry } from '../../testing/samples';
import { startApp, testConfig } from '../../testing/test-app';
import { migratedConfig } from '../../testing/test-config';
import { connectDatabase } from '../connect';
import { withDeadline } from '../deadline';
import { migrate } from '../migrate';
import { openDatabase } from '../open';
import { withSchemaLock } from '../schema-lock';

allTestsNeed('postgres');

const configFor = (DATABASE_URL) => testConfig('SQLite', { DATABASE_URL });
const backupsOf = (config) => new BackupService(config, () => new Date(), schema);
const statusesOf = async (requests) => (await Promise.all(requests)).map(({ statusCode }) => statusCode);

/** Gives the one line that a start at this URL ends with. */
async function readRefusal(url) {
  const error = await openDatabase(configFor(url), schema).then(
    (db) => db.close(),
    (caught) => caught,
  );
  expect(error).toBeInstanceOf(SetupError);
  expect(error.message).not.toContain('\n');
  return error.message;
}

/** Starts a relay or a pooler in front of the database, until the test ends. */
async function putInFront(start, databaseUrl) {
  const front = await start(databaseUrl);
  afterTest(front.stop);
  return front;
}

describe('deadlines', () => {
  test('when the open connections go silent, every kind of call gets 503, and the next ones work', async () => {
    const relay = await putInFront(startRelay, (await migratedConfig('PostgreSQL')).databaseUrl);
    const app = await startApp('PostgreSQL', {}, configFor(relay.url));
    const requests = () => [
      app.visitor.post('/api/contact', enquiry),
      app.visitor.get('/healthz'),
      app.visitor.get('/api/posts'),
      app.db.query('select 1').then(
        () => ({ statusCode: 200 }),
        () => ({ statusCode: 503 }),
      ),
    ];
    // This fills the pool, so that silent connections are left in it after the first failures.
    await Promise.all(Array.from({ length: 10 }, () => app.db.query('select pg_sleep(0.5)')));
    relay.silence();

    expect(await statusesOf(requests())).toEqual([503, 503, 503, 503]);
    await sleep(60);
    expect(await statusesOf(requests())).toEqual([200, 200, 200, 200]);
    expect(await app.messages()).toHaveLength(1);
  });

  test('a write that is refused for lateness does not commit afterwards', async () => {
    const app = await startApp('PostgreSQL');
    let transaction;
    const late = withDeadline(
      () =>
        (transaction = app.db.orm.em.fork().transactional(async (tx) => {
          await tx.execute("insert into traffic_note (name, value) values ('late', '')");
          await late.catch(() => undefined);
        })),
      500,
    );
    await expect(late).rejects.toMatchObject({ kind: 'unavailable' });
    await expect(transaction).rejects.toThrow();
    expect(await app.sql('select name from traffic_note')).toEqual([]);
  });

  test('long work and slow queries outlast the deadline, and an idle migration keeps its transaction', async () => {
    const app = await startApp('PostgreSQL');
    const other = await startApp('PostgreSQL');
    const idle = withSchemaLock(other.db, async (tx) => {
      await tx.execute('set local idle_in_transaction_session_timeout = 3000');
      await sleep(5500);
      return tx.execute('select 1');
    });
    const results = await Promise.all([
      idle,
      withSchemaLock(app.db, (tx) => tx.execute('select pg_sleep(5.5)')),
      app.db.query('select pg_sleep(5.5)', [], { isSlow: true }),
    ]);
    expect(results.flat()).toHaveLength(3);
  });

  test('an inquiry is stored with what is known of its origin while the views stay locked', async () => {
    const app = await startApp('PostgreSQL');
    const attribution = { firstVisit: { path: '/why?utm_source=sample' } };
    await withSchemaLock(await app.secondConnection(), async (tx) => {
      await app.db.lock(tx, 'traffic');
      const requests = [
        app.visitor.post('/api/contact', { ...enquiry, attribution }),
        app.visitor.get('/healthz'),
      ];
      expect(await statusesOf(requests)).toEqual([200, 200]);
    });
    expect(await app.sql('select landing_page from message')).toEqual([{ landing_page: '/why' }]);
  });
});

needs('pgbouncer').describe('behind PgBouncer in transaction mode', () => {
  const startPooler = () => putInFront(startPgBouncer, emptyDatabase('PostgreSQL').DATABASE_URL);

  test('migrations, locks, backup and restore work', async () => {
    const config = configFor((await startPooler()).url);
    const apps = await Promise.all([1, 2].map(() => startApp('PostgreSQL', {}, config)));
    const sendTwice = apps.map(({ visitor }) =>
      visitor.post('/api/contact', { ...enquiry, attribution: {} }, { 'idempotency-key': 'key' }),
    );
    expect(await statusesOf(sendTwice)).toEqual([200, 200]);
    expect(await apps[0].messages()).toHaveLength(1);

    const source = await startFilledApp('SQLite');
    const folder = temporaryFolder();
    const original = await backupsOf(source.config).backUp(join(folder, 'original'));
    const { replaced } = await backupsOf(config).restore(join(folder, 'original'), true);
    expect((await backupsOf(config).backUp(join(folder, 'copy'))).counts).toEqual(original.counts);
    expect(await apps[1].messages()).toEqual(await source.messages());

    await backupsOf(config).restore(replaced, true);
    expect(await apps[1].messages()).toHaveLength(1);
  });

  test('the limits hold for reads and writes, and do not pass to the next user of a server connection', async () => {
    const db = await openDatabase(configFor((await startPooler()).url), schema);
    afterTest(() => db.close());
    const select = "select current_setting('lock_timeout') as lock_timeout";
    expect(await db.query(select)).toEqual([{ lock_timeout: '4s' }]);
    expect(await db.write((tx) => tx.execute(select))).toEqual([{ lock_timeout: '4s' }]);
    expect(await db.query('show lock_timeout')).toEqual([{ lock_timeout: '0' }]);
  });

  test('a wrong password is named', async () => {
    const url = Object.assign(new URL((await startPooler()).url), { password: 'wrong' });
    expect(await readRefusal(url.href)).toContain('it refused the password');
  });
});

needs('openssl').describe('TLS', () => {
  /** Starts a server that takes only TLS, and gives its URL and a file with the certificate to trust. */
  async function startTlsServer(tls, trusted, login = 'trust') {
    const cluster = await startPostgres({ tls, login });
    afterTest(cluster.stop);
    const file = join(temporaryFolder(), 'ca.pem');
    writeFileSync(file, trusted.cert);
    return { url: `${cluster.url.replace('127.0.0.1', 'localhost')}/postgres`, file };
  }

  async function expectEncrypted(url) {
    const db = await connectDatabase(configFor(url), schema);
    afterTest(() => db.close());
    expect(await db.query('select ssl from pg_stat_ssl where pid = pg_backend_pid()')).toEqual([
      { ssl: true },
    ]);
  }

  test('each refusal by a self-signed server names a fix that works', async () => {
    const certificate = createCertificate();
    const { url, file } = await startTlsServer(certificate, certificate);

    expect(await readRefusal(url)).toMatch(/without TLS.*sslmode=verify-full.*sslrootcert=/);
    await expectEncrypted(`${url}?sslmode=verify-full&sslrootcert=${file}`);

    for (const parameters of ['sslmode=require', 'sslmode=verify-ca', 'sslrootcert=system']) {
      expect(await readRefusal(`${url}?${parameters}`)).toMatch(
        /no trusted authority.*sslrootcert=.*sslmode=no-verify/,
      );
    }
    await expectEncrypted(`${url}?sslmode=require&sslrootcert=${file}`);
    await expectEncrypted(`${url}?sslmode=no-verify`);

    expect(await readRefusal(`${url}?sslrootcert=${file}.missing`)).toContain(
      'file in DATABASE_URL cannot be read',
    );
  });

  test('a certificate for another host is accepted only with verify-ca and its own authority', async () => {
    const authority = createCertificate(['ca.example.com']);
    const { url, file } = await startTlsServer(createCertificate(['db.example.com'], authority), authority);
    expect(await readRefusal(`${url}?sslmode=require`)).toContain('no trusted authority');
    expect(await readRefusal(`${url}?sslmode=require&sslrootcert=${file}`)).toMatch(
      /another host name.*verify-ca/,
    );
    await expectEncrypted(`${url}?sslmode=verify-ca&sslrootcert=${file}`);

    writeFileSync(file, createCertificate(['other-ca.example.com']).cert);
    expect(await readRefusal(`${url}?sslmode=verify-ca&sslrootcert=${file}`)).toContain(
      'no trusted authority',
    );
  });

  // 127.1 is a spelling of the loopback address that Postern takes for another host.
  test('another host gets verified TLS unless the URL says otherwise', async () => {
    const certificate = createCertificate(['127.1']);
    const { url, file } = await startTlsServer(certificate, certificate);
    expect(await readRefusal(url.replace('localhost', '127.1'))).toMatch(
      /no trusted authority.*sslrootcert=.*sslmode=disable/,
    );
    await expectEncrypted(`${url.replace('localhost', '127.1')}?sslrootcert=${file}`);

    const { databaseUrl } = await migratedConfig('PostgreSQL');
    for (const plain of [databaseUrl.replace('127.0.0.1', '127.1'), `${databaseUrl}?host=127.1`])
      expect(await readRefusal(plain)).toMatch(/does not offer TLS.*sslrootcert=.*sslmode=disable/);
    await (await openDatabase(configFor(`${databaseUrl}?host=127.1&sslmode=disable`), schema)).close();
  });

  test('an IP address must be in the certificate', async () => {
    const authority = createCertificate(['ca.example.com']);
    const [named, numbered] = await Promise.all(
      ['localhost', '127.0.0.1'].map(async (host) => {
        const { url, file } = await startTlsServer(createCertificate([host], authority), authority);
        return `${url.replace('localhost', '127.0.0.1')}?sslmode=verify-full&sslrootcert=${file}`;
      }),
    );
    expect(await readRefusal(named)).toContain('another host name');
    await expectEncrypted(numbered);
  });

  test.each(['trust', 'password', 'scram-sha-256'])(
    'channel_binding=require is kept with a login by %s',
    async (login) => {
      const certificate = createCertificate();
      const { url, file } = await startTlsServer(certificate, certificate, login);
      const unbound = `${url.replace('@', ':sample@')}?sslrootcert=${file}`;
      await expectEncrypted(unbound);
      if (login === 'scram-sha-256') await expectEncrypted(`${unbound}&channel_binding=require`);
      else
        expect(await readRefusal(`${unbound}&channel_binding=require`)).toContain(
          'does not offer the channel binding',
        );
    },
  );

  test('a server without TLS is named, and is never used when TLS was asked for', async () => {
    const { databaseUrl } = await migratedConfig('PostgreSQL');
    expect(await readRefusal(`${databaseUrl}?sslmode=require`)).toMatch(
      /does not offer TLS.*sslmode=disable/,
    );
    await (await openDatabase(configFor(`${databaseUrl}?sslmode=disable`), schema)).close();
  });
});

describe('encodings', () => {
  const createDatabase = (options) => emptyDatabase('PostgreSQL', undefined, options).DATABASE_URL;

  test('a LATIN1 database is refused, and following the advice moves its data to one that takes any text', async () => {
    const latin1 = configFor(createDatabase(['--encoding=LATIN1', '--template=template0']));
    // Release 0.1.0 accepted such a database, so it may hold data.
    const db = await connectDatabase(latin1, schema, { onlyReads: true });
    await withSchemaLock(db, async (tx) => {
      await migrate(tx);
      await tx.execute("insert into traffic_note (name, value) values ('sample', 'Müller')");
    });
    await db.close();

    const [, options] = /LATIN1.*createdb (.*) NAME/.exec(await readRefusal(latin1.databaseUrl));
    const file = join(temporaryFolder(), 'move.postern');
    await backupsOf(latin1).backUp(file);
    await expect(backupsOf(latin1).restore(file, true)).rejects.toThrow('LATIN1');
    const utf8 = configFor(createDatabase(options.split(' ')));
    await backupsOf(utf8).restore(file, false);

    const app = await startApp('PostgreSQL', {}, utf8);
    expect((await app.visitor.post('/api/contact', { ...enquiry, name: 'Sample’s 李' })).statusCode).toBe(
      200,
    );
    expect(await app.sql('select value from traffic_note')).toEqual([{ value: 'Müller' }]);
  });
});
