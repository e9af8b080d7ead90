import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { median, withServer } from './figures.js';
import { rateOf } from './load.js';

const headers = { 'accept-encoding': 'gzip, deflate, br' };
/** @type {(url: string, seconds: number) => Promise<number>} */
const rate = (url, seconds) => rateOf(url, headers, seconds);
const rounds = 5;

/**
 * @param {string} url
 * @returns {Promise<{ headers: Record<string, unknown>, body: Buffer }>} its answer, still compressed
 */
async function answerOf(url) {
  const [response] = /** @type {[import('node:http').IncomingMessage]} */ (
    await once(get(url, { headers }), 'response')
  );
  const own = Object.entries(response.headers).filter(
    ([name]) => !['date', 'connection', 'keep-alive'].includes(name),
  );
  return { headers: Object.fromEntries(own), body: await buffer(response) };
}

/**
 * @param {string} origin
 * @param {string} path
 * @returns {Promise<import('./figures.js').Figure>}
 */
export async function againstBare(origin, path) {
  const bare = fork(new URL('bare-server.js', import.meta.url), { serialization: 'advanced' });
  try {
    bare.send(await answerOf(origin + path));
    const [bareUrl] = await once(bare, 'message');
    for (const url of [origin + path, bareUrl]) await rate(url, 2);
    const pairs = [];
    for (let round = 0; round < rounds; round++) {
      pairs.push({ ours: await rate(origin + path, 2), theirs: await rate(bareUrl, 2) });
    }
    const ratio = median(pairs.map(({ ours, theirs }) => ours / theirs));
    return {
      name: `Requests a second for ${path}`,
      measured: `${ratio.toFixed(2)} of bare Fastify (${Math.round(median(pairs.map(({ ours }) => ours)))} a second)`,
      target: '0.5 or more',
      isMet: ratio >= 0.5,
    };
  } finally {
    bare.kill();
  }
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function pages() {
  return withServer({}, async ({ url }) => [
    await againstBare(url, '/'),
    await againstBare(url, '/services/api-penetration-testing'),
  ]);
}
