import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { againstBare } from './against-bare.js';
import { withServer } from './figures.js';
import { httpRequest } from './load.js';

const headers = { 'accept-encoding': 'gzip, deflate, br' };

/**
 * @param {string} url
 * @returns {Promise<{ headers: import('node:http').IncomingHttpHeaders, body: Buffer }>} its answer, still compressed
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
export async function pageRate(origin, path) {
  const request = Buffer.from(httpRequest(`GET ${path}`, headers));
  const route = { method: 'GET', path, ...(await answerOf(origin + path)) };
  return againstBare(
    `Requests a second for ${path}`,
    origin,
    route,
    { connections: 32, next: () => request },
    0.5,
  );
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function pages() {
  return withServer({}, async ({ url }) => [
    await pageRate(url, '/'),
    await pageRate(url, '/services/api-penetration-testing'),
  ]);
}
