import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually } from './testing/chromium';
import { Postern, repository } from './testing/postern';
import { addPost } from './testing/samples';

const manifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

// As typed in a shell, and not as a script of the package manager that runs the tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_user_agent|execpath|command)|TURBO_|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout;

async function packed(folder) {
  const name = await run(repository, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, name.trim());
}

/** A repository of the files as they are now, committed or not. */
async function gitUrl(folder) {
  const files = (
    await run(repository, 'git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard')
  ).split('\0');
  for (const file of files)
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), join(folder, file));
  for (const args of [
    'init',
    'add --all',
    '-c user.name=Sample -c user.email=sample@example.com -c commit.gpgsign=false commit -m Sample',
  ]) {
    await run(folder, 'git', ...args.split(' '));
  }
  return `git+file://${folder}`;
}

test('the package depends on exactly what the server is built and tested with', () => {
  const api = join(repository, 'apps/api');
  const names = Object.keys(manifest(api).dependencies).filter((name) => !name.startsWith('@postern/'));
  expect(manifest(repository).dependencies).toEqual(
    Object.fromEntries(names.map((name) => [name, manifest(join(api, 'node_modules', name)).version])),
  );
});

test.each([
  ['a packed file', packed],
  ['a git URL', gitUrl],
])(
  'installed from %s, it runs the whole product and writes nothing into its own folder',
  async (_, source) => {
    const [postern, scratch] = [await Postern.install(), await Postern.install()];
    writeFileSync(join(postern.folder, 'package.json'), '{}');
    await run(
      postern.folder,
      'npm',
      'install',
      '--no-audit',
      '--no-fund',
      '--prefer-offline',
      await source(scratch.folder),
    );
    postern.program = [join(postern.folder, 'node_modules/.bin/postern')];
    const installed = join(postern.folder, 'node_modules/postern');
    const files = readdirSync(installed, { recursive: true });
    await postern.start();

    await addPost(postern, {
      title: 'A sample post',
      content: `\`\`\`c\nint a;\n\`\`\`\n${'Sample words. '.repeat(5)}`,
    });
    expect(
      (
        await postern.post('/api/contact', {
          name: 'Sample Buyer',
          email: 'buyer@example.com',
          message: 'A sample message',
        })
      ).status,
    ).toBe(200);
    expect(
      await (
        await postern.post('/api/pageview', {
          path: '/',
          userAgent: 'Mozilla/5.0 (X11; Linux x86_64) Firefox/140.0',
        })
      ).json(),
    ).toEqual({ counted: true });
    const [script] = /\/assets\/[\w-]+\.js/.exec(await (await fetch(postern.url)).text());
    for (const path of [
      script,
      '/admin/login',
      '/api/auth/qr-code',
      '/api/posts',
      '/blog/sample',
      '/blog/sample/card.png',
    ]) {
      expect([path, (await fetch(postern.url + path)).status]).toEqual([path, 200]);
    }
    await eventually(() =>
      expect(readdirSync(join(postern.folder, 'data/backups'))).toEqual([
        expect.stringMatching(/^daily-[\d-]+\.postern$/),
      ]),
    );
    expect((await postern.run('doctor')).stdout).toMatch(/^ok +Backup/m);
    expect(await postern.messages()).toHaveLength(1);
    expect(readdirSync(installed, { recursive: true })).toEqual(files);
    expect((await postern.run('admin link', { DATA_DIR: 'node_modules/postern/data' })).stderr).toContain(
      'an upgrade replaces',
    );
  },
  900_000,
);
