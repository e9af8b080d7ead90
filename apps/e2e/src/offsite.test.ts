import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from '@postern/tooling/testing/free-port';
import { allTestsNeed } from '@postern/tooling/testing/needs';
import { requireProgram } from '@postern/tooling/testing/programs';
import { eventually } from './testing/eventually';
import { Postern, repository } from './testing/postern';

allTestsNeed('rclone');

const unit = readFileSync(join(repository, 'deploy/postern-offsite.service'), 'utf8');
const unitSettings = Object.fromEntries(
  unit.match(/(?<=^Environment=).*/gm).flatMap((line) => line.split(' ').map((entry) => entry.split('='))),
);
const makeOld = (path) => utimesSync(path, ...Array(2).fill(new Date(Date.now() - 8 * 24 * 3_600_000)));

/** Runs the unit's commands as systemd would: it reads $$ as $, expands no wildcard, and stops at a failure. */
function runService({ folder, program }) {
  writeFileSync(join(folder, 'postern'), `#!/bin/sh\nexec "${program.join('" "')}" "$@"`, { mode: 0o700 });
  const script = ['set -ef', ...unit.match(/(?<=^ExecStart=).*/gm)].join('\n').replaceAll('$$', '$');
  const env = {
    PATH: `${folder}:${dirname(requireProgram('rclone'))}:${process.env.PATH}`,
    HOME: folder,
    ...unitSettings,
  };
  return spawnSync('sh', ['-c', script], { cwd: folder, env }).status;
}

test.each([
  ['data/backups', ''],
  ['second disk', 'BACKUP_DIR="second disk"'],
])(
  'the offsite service copies the recent encrypted backups in %s, and deletes old copies',
  async (name, setting) => {
    const postern = await Postern.install();
    const folder = join(postern.folder, name);
    const remote = join(postern.folder, 'remote/postern-backups');
    for (const path of [folder, remote]) mkdirSync(path, { recursive: true });
    const file = join(folder, 'daily-2026-03-10.postern');
    const encrypted = 'age-encryption.org/v1\nsample';
    const address = `127.0.0.1:${await freePort()}`;
    writeFileSync(join(postern.folder, '.env'), setting);
    writeFileSync(join(postern.folder, 'rclone.conf'), `[offsite]\ntype = webdav\nurl = http://${address}\n`);
    for (const old of [file, join(remote, 'old.postern')]) {
      writeFileSync(old, encrypted);
      makeOld(old);
    }
    const server = spawn(
      requireProgram('rclone'),
      ['serve', 'webdav', join(remote, '..'), '--addr', address, '--config', ''],
      { stdio: 'ignore' },
    );
    try {
      await eventually(() => fetch(`http://${address}`), 400);
      expect([runService(postern), readdirSync(remote)]).toEqual([1, ['old.postern']]);
      utimesSync(file, new Date(), new Date());
      writeFileSync(`${file}.1234.partial`, encrypted);
      writeFileSync(join(folder, 'daily-2026-03-09.postern'), 'not encrypted');
      expect([runService(postern), readdirSync(remote)]).toEqual([0, ['daily-2026-03-10.postern']]);
      expect(readFileSync(join(remote, 'daily-2026-03-10.postern'), 'utf8')).toBe(encrypted);
    } finally {
      if (server.kill()) await once(server, 'exit');
    }
  },
);

test('the offsite service skips the trash of Google Drive and Backblaze B2, by options that rclone has', () => {
  const providers = JSON.parse(
    execFileSync(requireProgram('rclone'), ['config', 'providers'], { maxBuffer: 1e8 }),
  );
  const options = providers.flatMap(({ Prefix, Options }) =>
    Options.map(({ Name }) => `RCLONE_${Prefix}_${Name}`.toUpperCase()),
  );
  const skipping = { RCLONE_DRIVE_USE_TRASH: 'false', RCLONE_B2_HARD_DELETE: 'true' };
  expect(options).toEqual(expect.arrayContaining(Object.keys(skipping)));
  expect(unitSettings).toMatchObject(skipping);
});
