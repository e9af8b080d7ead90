import { fork } from 'node:child_process';
import { once } from 'node:events';
import { median } from './figures.js';
import { rateOf } from './load.js';

/** @typedef {{ method: string, path: string, headers: Record<string, string | string[] | undefined>, body: Uint8Array }} Route */

const rounds = 5;
const seconds = 3;

/**
 * Puts one load on our server and on a bare one with that route, in turns.
 * @param {string} name
 * @param {string} origin
 * @param {Route} route
 * @param {import('./load.js').Load} load
 * @param {number} target the lowest ratio that will do
 * @returns {Promise<import('./figures.js').Figure>}
 */
export async function againstBare(name, origin, route, load, target) {
  const bare = fork(new URL('bare-server.js', import.meta.url), { serialization: 'advanced' });
  try {
    bare.send(route);
    const [bareUrl] = await once(bare, 'message');
    const pairs = [];
    for (let round = 0; round <= rounds; round++) {
      pairs.push({ ours: await rateOf(origin, load, seconds), theirs: await rateOf(bareUrl, load, seconds) });
    }
    const warm = pairs.slice(1);
    const ratio = median(warm.map(({ ours, theirs }) => ours / theirs));
    return {
      name,
      measured: `${ratio.toFixed(2)} of bare Fastify (${Math.round(median(warm.map(({ ours }) => ours)))} a second)`,
      target: `${target} or more`,
      isMet: ratio >= target,
    };
  } finally {
    bare.kill();
  }
}
