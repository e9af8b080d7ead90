import { execFileSync } from 'node:child_process';
import { hash, randomBytes } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { databases, emptyDatabase } from '@postern/tooling/testing/databases';
import { buildMail, Dovecot } from '@postern/tooling/testing/dovecot';
import { needs } from '@postern/tooling/testing/needs';
import { requireProgram } from '@postern/tooling/testing/programs';
import {
  button,
  eventually,
  field,
  fill,
  link,
  newTab,
  waitForText,
  allowConsoleErrors,
  visit,
} from './testing/chromium';
import { Postern } from './testing/postern';
import { enquiry } from './testing/samples';
import { startSubmitters } from './testing/submitters';

test.each(databases)(
  'on %s, ten kills in a stream of submissions lose no message and no notification, and double no message',
  async (database) => {
    const postern = await Postern.serveNotified(
      { ...emptyDatabase(database), TRUST_PROXY: 'loopback' },
      { makesDailyBackup: true },
    );
    const { acknowledged, stop } = startSubmitters([postern]);
    try {
      for (let kill = 1; kill <= 10; kill++) {
        const before = acknowledged.length;
        await eventually(() => expect(acknowledged.length).toBeGreaterThan(before + 2 * kill));
        await postern.stop('SIGKILL');
        await postern.start();
      }
    } finally {
      await stop();
    }

    const stored = (await postern.messages()).map(({ name }) => name);
    expect(stored).toEqual(expect.arrayContaining(acknowledged));
    expect(new Set(stored).size).toBe(stored.length);
    await eventually(() => {
      const mailed = new Map(
        postern.mail.received.map(({ messageId, subject }) => [messageId, subject.split(' from ')[1]]),
      );
      const posted = new Map(
        postern.webhook.received.map(({ headers, body }) => [
          headers['webhook-id'],
          JSON.parse(body).data.name,
        ]),
      );
      // The messages after an hour's first 60 wait for a digest. Some that arrive together can all be the 60th.
      const notified = [...mailed.values()].sort();
      expect(notified.length).toBeGreaterThanOrEqual(60);
      expect(new Set(notified).size).toBe(notified.length);
      expect([stored, [...posted.values()].sort()]).toEqual([expect.arrayContaining(notified), notified]);
    }, 600);
  },
  180_000,
);

needs('dovecot').test.each(databases)(
  'on %s, six kills among uploads, replies with Cc, and mail in the inbox and in Sent lose nothing, double nothing and damage no file',
  async (database) => {
    const imap = new Dovecot();
    imap.addFolder('Sent');
    await imap.start();
    const postern = await Postern.serveNotified({
      ...emptyDatabase(database),
      ...imap.settings,
      TRUST_PROXY: 'loopback',
    });
    const signIn = await fetch(
      (await postern.link()).replace('/admin/analytics?token', '/api/auth/bypass?secret'),
    );
    const cookie = signIn.headers.getSetCookie()[0].split(';')[0];
    await postern.post('/api/contact', {
      name: 'Sample Buyer',
      email: 'buyer@example.com',
      message: enquiry.Message,
    });
    await eventually(async () =>
      expect(
        await (await fetch(`${postern.url}/api/trpc/mailbox.status`, { headers: { cookie } })).text(),
      ).toMatch(/lastFetchAt":"/),
    );

    const hashes = new Map();
    let isRunning = true;
    function createFile(name) {
      const bytes = randomBytes(400_000);
      hashes.set(name, hash('sha256', bytes));
      return bytes;
    }
    async function upload(path, name, fields, headers) {
      const body = new FormData();
      for (const [key, value] of Object.entries(fields)) body.append(key, value);
      body.append('files', new Blob([createFile(name)]), name);
      const send = () =>
        fetch(postern.url + path, {
          method: 'POST',
          body,
          headers: { ...headers, 'idempotency-key': name },
        }).catch(() => undefined);
      for (let attempt = 0; !(await send())?.ok; attempt++) {
        expect(attempt).toBeLessThan(600);
        await sleep(50);
      }
    }
    const work = (async () => {
      for (let number = 1; isRunning && number < 200; number++) {
        const [form, reply, mail, sent] = ['form', 'reply', 'mail', 'sent'].map(
          (kind) => `${kind}-${number}`,
        );
        const fromColleague = { From: 'operator@example.com', To: 'buyer@example.com', Subject: sent };
        imap.deliver(buildMail(fromColleague, sent, { [sent]: createFile(sent) }), { folder: 'Sent' });
        imap.deliver(buildMail({ From: `${mail}@example.com` }, mail, { [mail]: createFile(mail) }));
        await Promise.all([
          upload(
            '/api/contact',
            form,
            { name: form, email: `${form}@example.com`, message: `Sample ${form}` },
            { 'x-forwarded-for': `10.1.0.${number}` },
          ),
          upload('/api/inbox/1/replies', reply, { text: reply, cc: 'lawyer@example.com' }, { cookie }),
        ]);
      }
    })();
    try {
      for (let kill = 1; kill <= 6; kill++) {
        await sleep(100 * kill);
        await postern.stop('SIGKILL');
        await postern.start();
      }
      isRunning = false;
      await work;

      const count = hashes.size / 4;
      await eventually(async () => {
        const messages = await postern.messages();
        const stored = messages.flatMap(({ files }) => files.map(({ name, sha256 }) => [name, sha256]));
        expect([messages.length, stored.sort()]).toEqual([1 + 2 * count, [...hashes].sort()]);
        const copies = messages
          .at(-1)
          .thread.map(({ recipients }) => recipients.map(({ field, state }) => `${field} ${state}`).join());
        expect(copies.sort()).toEqual([
          ...Array(count).fill('to sent'),
          ...Array(count).fill('to sent,cc sent'),
        ]);
      }, 40);
      await postern.run('inbox export --files exported');
      const exported = readdirSync(join(postern.folder, 'exported'), {
        recursive: true,
        withFileTypes: true,
      }).filter((entry) => entry.isFile());
      const onDisk = exported.map(({ parentPath, name }) => [
        name.replace(/^\d+-/, ''),
        hash('sha256', readFileSync(join(parentPath, name))),
      ]);
      expect(new Map(onDisk)).toEqual(hashes);
      for (const address of ['buyer@example.com', 'lawyer@example.com']) {
        const mailed = postern.mail.received
          .filter(({ recipients }) => recipients.includes(address))
          .flatMap(({ attachments }) =>
            attachments.map(({ filename, content }) => [filename, hash('sha256', content)]),
          );
        expect(new Map(mailed)).toEqual(new Map([...hashes].filter(([name]) => name.startsWith('reply'))));
      }
    } finally {
      isRunning = false;
      await imap.remove();
    }
  },
  180_000,
);

// Only Linux can limit the file size of a process that is already running.
const testWithLimits = needs('prlimit').test;

testWithLimits(
  'with no room for the database, the form keeps its text and offers the address, and then works again',
  async () => {
    allowConsoleErrors(/status of 503/, /Failed to send a page view/);
    const postern = await Postern.serve();
    const limitFileSize = (bytes) =>
      execFileSync(requireProgram('prlimit'), [`--pid=${postern.server.child.pid}`, `--fsize=${bytes}:`]);
    const page = await newTab(postern);
    await visit(page, '/contact');
    await fill(page, enquiry);

    limitFileSize(1);
    await button(page, 'Send Message').click();
    await waitForText(page, 'The database is not available');
    await link(page.getByRole('alert'), 'contact@example.com').waitFor();
    expect([await field(page, 'Message').inputValue(), await postern.messages()]).toEqual([
      enquiry.Message,
      [],
    ]);

    expect((await fetch(`${postern.url}/healthz`)).status).toBe(503);

    limitFileSize('unlimited');
    await button(page, 'Send Message').click();
    await waitForText(page, 'Message Sent');
    expect(await postern.messages()).toHaveLength(1);
  },
);

testWithLimits(
  'restore --force refuses a backup that the disk has no room for, and changes nothing',
  async () => {
    const large = await Postern.serve();
    for (let row = 0; row < 15; row++)
      large.sql("insert into activity (date, action, detail) values (0, 'Sample', ?)", 'x'.repeat(1_000_000));
    await large.run('backup large.postern');

    const postern = await Postern.serve();
    await postern.post('/api/contact', {
      name: 'Sample Buyer',
      email: 'buyer@example.com',
      message: enquiry.Message,
    });
    const before = await postern.messages();
    const restore = (file) =>
      postern.launch(['restore', file, '--force'], {}, [
        requireProgram('prlimit'),
        '--fsize=12000000',
        ...postern.program,
      ]).ended;

    const refusal =
      /^The disk cannot take the backup.*Nothing was changed\. A backup of the earlier data is in (.+)\.\n$/;
    const { code, stderr } = await restore(join(large.folder, 'large.postern'));
    expect([code, stderr]).toEqual([1, expect.stringMatching(refusal)]);
    expect([await postern.messages(), (await fetch(`${postern.url}/healthz`)).status]).toEqual([before, 200]);
    expect((await restore(refusal.exec(stderr)[1])).code).toBe(0);
    expect(await postern.messages()).toEqual(before);
  },
);
