import { fork } from 'node:child_process';
import { once } from 'node:events';
import { measureRate } from './load.js';
import { median } from './timing.js';

/** @typedef {{ method: string, path: string, headers: Record<string, string | string[] | undefined>, body: Uint8Array }} Route */

const rounds = 5;
const secondsPerRound = 3;

/**
 * Puts the same load on Postern and on a bare Fastify server, in turns, and compares their rates.
 * @param {string} name
 * @param {string} origin
 * @param {Route} route what the bare server answers
 * @param {import('./load.js').Load} load
 * @param {number} target the lowest ratio that meets the target
 * @returns {Promise<import('./figures.js').Figure>}
 */
export async function compareWithBare(name, origin, route, load, target) {
  const bareServer = fork(new URL('bare-server.js', import.meta.url), { serialization: 'advanced' });
  try {
    bareServer.send(route);
    const [bareUrl] = await once(bareServer, 'message');
    const pairs = [];
    for (let round = 0; round <= rounds; round++) {
      pairs.push({
        ours: await measureRate(origin, load, secondsPerRound),
        bare: await measureRate(bareUrl, load, secondsPerRound),
      });
    }
    // The first round only warms both servers up.
    const warm = pairs.slice(1);
    const ratio = median(warm.map(({ ours, bare }) => ours / bare));
    const ourRate = Math.round(median(warm.map(({ ours }) => ours)));
    return {
      name,
      measured: `${ratio.toFixed(2)} of bare Fastify (${ourRate} a second)`,
      target: `${target} or more`,
      isMet: ratio >= target,
    };
  } finally {
    bareServer.kill();
  }
}
