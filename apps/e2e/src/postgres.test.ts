import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createCertificate } from '@postern/tooling/testing/certificates';
import { ordinaryUserAgent } from '@postern/tooling/testing/chromium';
import { emptyDatabase } from '@postern/tooling/testing/databases';
import { allTestsNeed, needs } from '@postern/tooling/testing/needs';
import { postgresProgram, startPostgres } from '@postern/tooling/testing/postgres';
import { eventually } from './testing/eventually';
import { Postern } from './testing/postern';

allTestsNeed('postgres');

/** Opens a psql session. `ask` takes statements that print one line in all. */
function openSession(url) {
  const psql = spawn(postgresProgram('psql'), ['-XqAt', url]);
  return {
    async ask(sql) {
      psql.stdin.write(`${sql};\n`);
      return String(await once(psql.stdout, 'data')).trim();
    },
    close: () => psql.stdin.end(),
  };
}

test('an instance that is stopped while it writes views holds up no inquiry, and soon loses its lock', async () => {
  const settings = emptyDatabase('PostgreSQL');
  const stopped = await Postern.serve(settings);
  const running = await Postern.serve(settings);
  const view = (server) => server.post('/api/pageview', { path: '/', userAgent: ordinaryUserAgent });

  // The table's lock holds the first instance in the middle of its transaction, until it has been stopped.
  const session = openSession(settings.DATABASE_URL);
  await session.ask('begin; lock table page_view; select 1');
  const interrupted = view(stopped);
  const waiting = "select count(*) from pg_locks where relation = 'page_view'::regclass and not granted";
  await eventually(async () => expect(await session.ask(waiting)).toBe('1'));
  stopped.server.child.kill('SIGSTOP');
  session.close();

  const enquiry = {
    name: 'Sample Buyer',
    email: 'buyer@example.com',
    message: 'Please test our API.',
    attribution: {},
  };
  expect((await running.post('/api/contact', enquiry)).status).toBe(200);
  expect((await view(running)).status).toBe(200);

  stopped.server.child.kill('SIGCONT');
  expect((await interrupted).status).toBe(503);
  expect((await view(stopped)).status).toBe(200);
  expect(await running.messages()).toHaveLength(1);
});

needs('openssl').test(
  'the URLs of providers with a trusted certificate work as they are, with no warning',
  async () => {
    const authority = createCertificate(['ca.example.com']);
    const cluster = await startPostgres({
      tls: createCertificate(['localhost'], authority),
      login: 'scram-sha-256',
    });
    try {
      const postern = await Postern.install();
      const NODE_EXTRA_CA_CERTS = join(postern.folder, 'ca.pem');
      writeFileSync(NODE_EXTRA_CA_CERTS, authority.cert);
      const url = `postgresql://postern:sample@localhost:${new URL(cluster.url).port}/postgres`;
      for (const parameters of [
        'sslmode=require&channel_binding=require',
        'sslmode=require&pgbouncer=true&connect_timeout=15',
        'sslmode=verify-full&sslrootcert=system',
      ]) {
        const outcome = await postern.run('inbox export', {
          DATABASE_URL: `${url}?${parameters}`,
          NODE_EXTRA_CA_CERTS,
        });
        expect([parameters, outcome.code, outcome.stderr]).toEqual([parameters, 0, '']);
      }
    } finally {
      cluster.stop();
    }
  },
);
