import { existsSync, mkdirSync, openSync, utimesSync, writeFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { system } from '../../platform/actor';
import { parseConfig } from '../../platform/config';
import { startFilledApp } from '../../testing/filled-app';
import { startNotifiedApp } from '../../testing/notified-app';
import { databases, startApp, testConfig } from '../../testing/test-app';
import { examineInstallation } from './doctor';

const now = new Date('2026-03-10T12:00Z');

async function examine(config) {
  const found = {};
  for await (const { check, level, message } of examineInstallation(config, () => now))
    found[check] = `${level}: ${message}`;
  return found;
}

const said = (findings) =>
  Object.fromEntries(
    Object.entries(findings).map(([check, pattern]) => [check, expect.stringMatching(pattern)]),
  );
const withSettings = ({ dataDir, databaseUrl }, settings) =>
  parseConfig({ DATA_DIR: dataDir, DATABASE_URL: databaseUrl, ...settings }, '/', 'postern');

test('before a first run it gives each next step, and creates nothing', async () => {
  const config = testConfig('SQLite');
  expect(await examine(config)).toMatchObject(
    said({
      Addresses: /^warning.*CONTACT_EMAIL, LEGAL_EMAIL, PRIVACY_EMAIL, SECURITY_EMAIL/,
      Claims: /^warning.*not confirmed: soc2, .*claims list/,
      Database: /^warning.*postern serve/,
      Mail: /^warning.*SMTP_URL/,
      Passkeys: /^warning.*postern admin enroll/,
      Backup: /^warning.*postern backup/,
    }),
  );
  expect(existsSync(config.dataDir)).toBe(false);
});

test.each(databases)(
  'on %s, a sound installation passes, and each fault is named with its fix',
  async (database) => {
    const app = await startFilledApp(database);
    const { mail } = await startNotifiedApp('SQLite');
    const backup = join(app.config.backupDir, 'daily-2026-03-10.postern');
    mkdirSync(app.config.backupDir, { recursive: true });
    writeFileSync(backup, 'age-encryption.org/v1');
    utimesSync(backup, now, now);
    const mailboxes = Object.fromEntries(
      ['CONTACT', 'LEGAL', 'PRIVACY', 'SECURITY'].map((name) => [`${name}_EMAIL`, 'hello@firm.example']),
    );
    for (const { id } of await app.services.claims.list())
      await app.services.claims.change({ id, isConfirmed: true }, system);
    const sound = await examine(
      withSettings(app.config, {
        ...mail.settings,
        ...mailboxes,
        BACKUP_RECIPIENTS: app.sampleKey.recipient,
      }),
    );
    expect(Object.keys(sound)).toEqual([
      'Settings',
      'Database',
      'Migrations',
      'Disk',
      'Addresses',
      'Claims',
      'Mail',
      'Passkeys',
      'Links',
      'Proxy',
      'Backup',
      'Backup encryption',
    ]);
    expect(sound.Database).toMatch(new RegExp(`^ok: ${database} \\d+\\.\\d+`));
    expect([Object.values(sound).filter((line) => !line.startsWith('ok')), mail.offered]).toEqual([[], []]);

    const settings = { ...mail.settings, PUBLIC_URL: 'https://firm.example' };
    mail.password = 'changed';
    utimesSync(backup, new Date('2026-03-09T09:00Z'), new Date('2026-03-09T09:00Z'));
    expect(await examine(withSettings(app.config, settings))).toMatchObject(
      said({
        Mail: /^failure.*refused the login.*SMTP_URL/,
        Passkeys: /^failure.*another host.*admin enroll/,
        Proxy: /^failure.*TRUST_PROXY=loopback/,
        Backup: /^failure.*27 hours old/,
        'Backup encryption': /^warning.*BACKUP_RECIPIENTS/,
      }),
    );
    expect(
      await examine(
        withSettings(app.config, {
          PUBLIC_URL: 'http://firm.example',
          TRUST_PROXY: '0.0.0.0/1',
          BACKUP_DIR: join(backup, 'x'),
        }),
      ),
    ).toMatchObject(
      said({ Passkeys: /^failure.*need https/, Proxy: /^warning.*Narrow/, Disk: /^failure.*BACKUP_DIR/ }),
    );

    await app.sql("update migration set name = '9999-future' where name like '0004%'");
    expect((await examine(app.config)).Migrations).toMatch(/^failure.*newer Postern/);
    await app.sql("delete from migration where name like '9999%'");
    expect((await examine(app.config)).Migrations).toMatch(/^warning.*Restart/);
  },
);

test('a damaged SQLite file is found', async () => {
  const app = await startApp('SQLite');
  const [{ rootpage }] = await app.sql("select rootpage from sqlite_schema where name = 'message'");
  await app.db.purgeDeletedRows();
  writeSync(openSync(join(app.config.dataDir, 'postern.db'), 'r+'), 'damage', (rootpage - 1) * 4096);
  expect((await examine(app.config)).Database).toMatch(/^failure.*damaged.*restore/);
});
