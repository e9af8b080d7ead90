// Restarts the server whenever its source changes. The web app reloads by itself, inside that server.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { context } from 'esbuild';
import { bundleOptions, packageFolder } from './bundle.js';

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/** @returns {Promise<void>} */
async function stop() {
  if (server?.kill('SIGKILL')) await once(server, 'exit');
}

/** @type {import('esbuild').Plugin} */
const restart = {
  name: 'restart',
  setup(build) {
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      await stop();
      server = fork(join(packageFolder, '.generated/postern.js'), [join(packageFolder, '../web')]);
    });
  },
};

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => stop().then(() => process.exit()));
const watcher = await context({ ...bundleOptions('src/cli/dev.ts', '.generated'), plugins: [restart] });
await watcher.watch();
