import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Postern, repository } from './testing/postern';

const oneLineFailure = (pattern) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^.*${pattern}.*\\n$`)),
});

test('start-up ends with the URL, the data folder and the next step, and a log gets no link', async () => {
  const postern = await Postern.serve({}, { makesDailyBackup: true });
  expect((await fetch(`${postern.url}/healthz`)).status).toBe(200);
  const { code, stdout } = await postern.stop();

  expect(code).toBe(0);
  expect(stdout.trimEnd().split('\n')).toEqual([
    expect.stringContaining(postern.url),
    expect.stringContaining(join(postern.folder, 'data')),
    expect.stringMatching(/postern admin enroll$/),
  ]);
});

test('every command has help, which touches no data', async () => {
  const postern = await Postern.install();
  for (const command of [
    'serve',
    'admin',
    'admin link',
    'admin enroll',
    'admin password',
    'inbox',
    'inbox export',
    'posts import',
    'posts export',
    'analytics rebuild',
    'doctor',
    'backup',
    'restore',
    'demo',
  ]) {
    expect(await postern.run(`${command} --help`)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining(`postern ${command}`),
    });
  }
  expect(existsSync(join(postern.folder, 'data'))).toBe(false);
});

test('a failure is one line with its cause and its fix', async () => {
  const postern = await Postern.serve();
  writeFileSync(join(postern.folder, 'file'), '');
  expect(await postern.run('serve')).toEqual(oneLineFailure(`Port ${postern.settings.PORT} is in use.*PORT`));
  expect(await postern.run('serve', { TIME_ZONE: 'Eastern' })).toEqual(
    oneLineFailure('TIME_ZONE.*America/New_York'),
  );
  expect(await postern.run('admin link', { DATA_DIR: 'file/data' })).toEqual(
    oneLineFailure('not writable.*DATA_DIR'),
  );
  expect(await postern.run('inbox export --format xml')).toEqual(oneLineFailure('csv, json'));
  expect(await postern.run('serv')).toEqual(oneLineFailure('unknown command'));
});

test('through npm, it uses the folder where it was typed, prints only its result, and builds nothing again', async () => {
  const postern = await Postern.install();
  writeFileSync(join(postern.folder, '.env'), '\uFEFFexport PUBLIC_URL="https://firm.example/"\r\n');
  const npm = (...args) =>
    postern.launch(args, {}, ['npm', '--prefix', repository, 'run', '-s', 'cli', '--']).ended;
  const builtAt = () => statSync(join(repository, 'apps/api/dist/postern.js')).mtimeMs;

  expect((await npm('--help')).stdout).toContain('npm run -s cli --');
  const before = builtAt();
  expect(await npm('admin', 'link')).toEqual({
    code: 0,
    stdout: expect.stringMatching(/^https:\/\/firm\.example\/admin\/analytics\?token=[\w-]{43}\n$/),
    stderr: '',
  });
  expect([builtAt(), existsSync(join(postern.folder, 'data/postern.db'))]).toEqual([before, true]);
});

test('in a clone, the server reads its own copy of the built files, which a rebuild cannot delete', async () => {
  const copies = join(repository, 'node_modules/.cache/postern');
  mkdirSync(copies, { recursive: true });
  const earlier = readdirSync(copies);
  const postern = await Postern.install();
  postern.program = [process.execPath, join(repository, 'packages/tooling/scripts/cli.js')];
  await postern.start();
  const copy = join(
    copies,
    readdirSync(copies).find((name) => !earlier.includes(name)),
  );

  const font = `assets/${readdirSync(join(copy, 'assets')).find((name) => name.endsWith('.woff2'))}`;
  writeFileSync(join(copy, font), 'from the copy');
  expect(await (await fetch(`${postern.url}/${font}`)).text()).toBe('from the copy');
  await postern.stop();
  expect(existsSync(copy)).toBe(false);
});

test('--version prints the package’s version', async () => {
  const { version } = JSON.parse(readFileSync(join(repository, 'package.json'), 'utf8'));
  expect(await (await Postern.install()).run('--version')).toMatchObject({ code: 0, stdout: `${version}\n` });
});
