import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { onBothDatabases } from './databases.js';
import { memoryFigure } from './figures.js';
import { readMemory, resetPeakMemory, withServer } from './server.js';

const fileBytes = 100 * 2 ** 20;
const readerCount = 10;
/** A server that has just started holds memory that it soon gives back, which would hide what the readers cost. */
const settleMs = 30_000;

/**
 * @param {string} url
 * @returns {Promise<string>} the body's hash
 */
async function download(url) {
  const [response] = /** @type {[import('node:http').IncomingMessage]} */ (await once(get(url), 'response'));
  const hash = createHash('md5');
  for await (const chunk of response) hash.update(chunk);
  return hash.digest('hex');
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function measureFiles() {
  const video = randomBytes(fileBytes);
  const expected = createHash('md5').update(video).digest('hex');
  return onBothDatabases(({ createSettings }) =>
    withServer(createSettings(), async (postern) => {
      const { url, server } = postern;
      await postern.importSite({ 'files/talk.mp4': video });
      await download(url);
      await sleep(settleMs);
      const idle = readMemory(server?.child.pid).current;
      resetPeakMemory(server?.child.pid);
      const hashes = await Promise.all(
        Array.from({ length: readerCount }, () => download(`${url}/files/talk.mp4`)),
      );
      if (hashes.some((hash) => hash !== expected)) throw new Error('A reader did not get the whole file');
      const extra = readMemory(server?.child.pid).peak - idle;
      return [memoryFigure('Extra memory while ten readers get a 100 MB file', extra, 50)];
    }),
  );
}
