import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { samplePng } from '@postern/blog-import/testing/sample-files';
import { examineInstallation } from '../../app/doctor/doctor';
import { schema } from '../../app/schema';
import { writeBackup } from '../../db/backup/write-backup';
import { connectDatabase } from '../../db/connect';
import { insertRows } from '../../db/insert-rows';
import { checkSchema, migrate } from '../../db/migrate';
import { openDatabase } from '../../db/open';
import { withSchemaLock } from '../../db/schema-lock';
import { system } from '../../platform/actor';
import { minFreeBytes, reserveBytes } from '../../platform/disk';
import { Refusal } from '../../platform/errors';
import { sqliteFile } from '../../platform/sqlite-file';
import { backedUp, backupsOf } from '../../testing/backups';
import { afterTest } from '../../testing/clean-up';
import { startNotifiedApp } from '../../testing/notified-app';
import { enquiry } from '../../testing/samples';
import { leaveFree, measureFolder } from '../../testing/small-disk';
import { databases, minutes, startApp, testConfig } from '../../testing/test-app';

const megabytes = (count) => count * 1e6;
const listFolder = ({ backupDir }) => (existsSync(backupDir) ? readdirSync(backupDir).sort() : []);

function putBackups({ backupDir }, days, bytes) {
  mkdirSync(backupDir, { recursive: true });
  for (const day of days) {
    const file = join(backupDir, `daily-2026-03-0${day}.postern`);
    writeFileSync(file, Buffer.alloc(bytes));
    utimesSync(file, new Date(`2026-03-0${day}`), new Date(`2026-03-0${day}`));
  }
}

/** Runs the job, with the command in this process. */
const keepDaily = (app) =>
  app.services.dailyBackups.keepDaily((file) =>
    backupsOf(app.config)
      .backUp(file)
      .catch((error) => Promise.reject(new Refusal('unavailable', error.message))),
  );

async function examineDisk(config) {
  const failures = [];
  for await (const { check, level, message } of examineInstallation(config, () => new Date()))
    if (check === 'Disk' && level === 'failure') failures.push(message);
  return failures;
}

/** Makes a database as release 0.2.0 did, with a file of 3 MB, and one of 6 MB that was deleted. */
async function makeEarlierDatabase(database) {
  const config = testConfig(database);
  const db = await connectDatabase(config, schema);
  await withSchemaLock(db, async (tx) => {
    await migrate(tx, 21);
    for (const [id, size] of [
      ['deleted', megabytes(6)],
      ['kept', megabytes(3)],
    ]) {
      await insertRows(tx, 'stored_file', [{ id, name: id, size, hash: id, added_at: new Date() }]);
      await insertRows(tx, 'file_piece', [{ file_id: id, position: 0, bytes: randomBytes(size) }]);
    }
    await tx.execute("delete from stored_file where id = 'deleted'");
  });
  await db.close();
  return config;
}

describe.each(databases)('on %s', (database) => {
  test('the oldest backups make room for the daily one, and for no other', async () => {
    const app = await startApp(database);
    await app.addFile('sample.bin', randomBytes(megabytes(2)));
    await app.db.purgeDeletedRows();
    putBackups(app.config, [5, 6, 7, 8, 9], megabytes(1));
    leaveFree(app.config, reserveBytes + megabytes(1));
    await expect(backupsOf(app.config).backUp(join(app.config.backupDir, 'mine.postern'))).rejects.toThrow(
      /^The backup needs 53 MB on the disk of .* Only 5[01] MB are free/,
    );
    await keepDaily(app);
    expect(listFolder(app.config)).toEqual(
      ['07', '08', '09', '10'].map((day) => `daily-2026-03-${day}.postern`),
    );
  });

  test('a daily backup that does not fit writes and deletes nothing, and the owner is told once a day', async () => {
    const app = await startNotifiedApp(database);
    const owner = await app.operator();
    await app.addFile('sample.bin', randomBytes(megabytes(3)));
    await app.db.purgeDeletedRows();
    putBackups(app.config, [7, 8, 9], megabytes(1));
    leaveFree(app.config, reserveBytes + megabytes(1));
    await expect(keepDaily(app)).rejects.toThrow('The backup needs');
    expect(await owner.query('backup.status')).toEqual({
      backupFailure: expect.stringMatching(/^The backup needs 54 MB/),
      isDiskNearlyFull: true,
    });
    app.wait(minutes(10));
    await keepDaily(app);
    app.wait(minutes(60));
    await expect(keepDaily(app)).rejects.toThrow('The backup needs');
    await app.deliver();
    expect(listFolder(app.config)).toHaveLength(3);
    expect(app.mail.received).toMatchObject([
      { subject: 'The daily backup failed', text: expect.stringContaining('The backup needs 54 MB') },
    ]);
    const listNotices = () =>
      app.sql("select channel from notification where label like '%backup%' order by id");
    expect(await listNotices()).toEqual([{ channel: 'mail' }, { channel: 'webhook' }]);

    app.wait(minutes(24 * 60));
    await expect(keepDaily(app)).rejects.toThrow('The backup needs');
    leaveFree(app.config, 2 * minFreeBytes);
    app.wait(minutes(60));
    await keepDaily(app);
    expect(await listNotices()).toHaveLength(4);
    expect(await app.services.dailyBackups.getStatus()).toEqual({
      backupFailure: null,
      isDiskNearlyFull: false,
    });
  });

  test('a backup stops at the reserve if the room that it found is taken meanwhile', async () => {
    const app = await startApp(database);
    await app.addFile('sample.bin', randomBytes(megabytes(4)));
    leaveFree(app.config, reserveBytes + megabytes(1));
    const file = join(app.config.backupDir, 'sample.postern');
    await expect(writeBackup(app.db, file, app.now(), { recipients: [] })).rejects.toThrow('(ENOSPC)');
    expect(listFolder(app.config)).toEqual([]);
  });

  test('files and images stop on a nearly full disk, and page views at the reserve, but an inquiry is stored', async () => {
    const app = await startApp(database);
    const view = async () => (await app.visitor.post('/api/pageview', { path: '/' })).statusCode;
    leaveFree(app.config, minFreeBytes - 1);
    await expect(app.addFile('sample.bin', randomBytes(10))).rejects.toThrow('nearly full');
    await expect(app.services.images.store(samplePng(1))).rejects.toThrow('nearly full');
    await expect(
      app.services.attachments.receive([{ name: 'scope.pdf', bytes: [randomBytes(10)] }], {}, jest.fn()),
    ).rejects.toMatchObject({
      details: { errors: { files: expect.stringMatching(/^scope\.pdf cannot be stored/) } },
    });
    expect(await view()).toBe(200);
    leaveFree(app.config, reserveBytes - 1);
    expect(await view()).toBe(503);
    expect((await app.visitor.post('/api/contact', enquiry)).statusCode).toBe(200);
  });

  test('an upgrade or a forced restore without room is refused before anything changes, and doctor says so', async () => {
    const config = await makeEarlierDatabase(database);
    const file = await backedUp({ config });
    leaveFree(config, reserveBytes + megabytes(3));
    await expect(openDatabase(config, schema)).rejects.toThrow(
      /^The upgrade needs \d+ MB .* Nothing was changed/,
    );
    await expect(backupsOf(config).restore(file, true)).rejects.toThrow(
      /^The restore needs \d+ MB .* Nothing was changed/,
    );
    expect((await examineDisk(config)).slice(-2)).toEqual([
      expect.stringMatching(/^Only 5\d MB are free .* until there are 500 MB/),
      expect.stringMatching(/^An upgrade or a forced restore needs/),
    ]);
    const db = await connectDatabase(config, schema);
    afterTest(() => db.close());
    expect([await checkSchema(db), listFolder(config)]).toEqual([21, []]);

    leaveFree(config, reserveBytes + megabytes(12));
    await backupsOf(config).restore(file, true);
  });
});

describe('SQLite gives back the space', () => {
  const sizeOf = ({ dataDir }) => statSync(sqliteFile(dataDir)).size;

  test('of what release 0.2.0 deleted, and of what is deleted after the upgrade', async () => {
    const config = await makeEarlierDatabase('SQLite');
    expect(sizeOf(config)).toBeGreaterThan(megabytes(9));
    const app = await startApp('SQLite', {}, config);
    expect(sizeOf(config)).toBeLessThan(megabytes(4));
    await app.services.libraryFiles.delete('kept', system);
    expect(sizeOf(config)).toBeLessThan(megabytes(1));
  });

  test('at the next start that has room, if an upgrade was cut off before it could', async () => {
    const config = await makeEarlierDatabase('SQLite');
    const db = await connectDatabase(config, schema);
    await withSchemaLock(db, (tx) => migrate(tx));
    await db.close();
    const sizes = [];
    for (const freeBytes of [reserveBytes, minFreeBytes]) {
      leaveFree(config, freeBytes);
      await (await openDatabase(config, schema)).close();
      sizes.push(Math.floor(sizeOf(config) / megabytes(1)));
    }
    expect(sizes).toEqual([9, 3]);
  });

  test('of a deleted file and of an upload that filled the disk, also in a restored database', async () => {
    const config = testConfig('SQLite');
    await backupsOf(config).restore(await backedUp(await startApp('SQLite')), false);
    const app = await startApp('SQLite', {}, config);
    const emptySize = measureFolder(config);
    await app.addFile('first.bin', randomBytes(megabytes(8)));
    await app.db.purgeDeletedRows();
    leaveFree(config, minFreeBytes + megabytes(1));
    await expect(app.addFile('second.bin', randomBytes(megabytes(3)))).rejects.toThrow('nearly full');
    expect(await app.db.hasRoom()).toBe(true);
    await app.services.libraryFiles.delete('first.bin', system);
    expect(measureFolder(config)).toBeLessThan(emptySize + megabytes(0.1));
    await app.addFile('second.bin', randomBytes(megabytes(3)));
  });
});
