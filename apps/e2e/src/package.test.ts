import { execFile } from 'node:child_process';
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { eventually } from './testing/chromium';
import { Postern, repository } from './testing/postern';
import { addPost } from './testing/samples';

const readManifest = (folder) => JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));

// npm must behave as it does in a user's shell, so it gets none of the variables that the test runner added.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|config_user_agent|execpath|command)|TURBO_|INIT_CWD|NODE_ENV)/.test(name),
  ),
);
const run = async (cwd, program, ...args) =>
  (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout;

async function packTarball(folder) {
  const name = await run(repository, 'npm', 'pack', '--silent', '--pack-destination', folder);
  return join(folder, name.trim());
}

/** Makes a git repository of the files as they are now, committed or not, and gives its URL. */
async function createGitRepository(folder) {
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
  const names = Object.keys(readManifest(api).dependencies).filter((name) => !name.startsWith('@postern/'));
  expect(readManifest(repository).dependencies).toEqual(
    Object.fromEntries(names.map((name) => [name, readManifest(join(api, 'node_modules', name)).version])),
  );
});

test.each([
  ['a packed file', packTarball],
  ['a git URL', createGitRepository],
])(
  'installed from %s, it runs the whole product and writes nothing into its own folder',
  async (_, createSource) => {
    const postern = await Postern.install();
    const scratch = await Postern.install();
    writeFileSync(join(postern.folder, 'package.json'), '{}');
    await run(
      postern.folder,
      'npm',
      'install',
      '--no-audit',
      '--no-fund',
      '--prefer-offline',
      await createSource(scratch.folder),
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
