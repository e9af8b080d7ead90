import { once } from 'node:events';
import { get } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { compareWithBare } from './against-bare.js';
import { formatRequest } from './load.js';
import { withEditedSite } from './server.js';

const headers = { 'accept-encoding': 'gzip, deflate, br' };

/**
 * @param {string} url
 * @returns {Promise<{ headers: import('node:http').IncomingHttpHeaders, body: Buffer }>} the response, with its body still compressed
 */
async function fetchCompressed(url) {
  const [response] = /** @type {[import('node:http').IncomingMessage]} */ (
    await once(get(url, { headers }), 'response')
  );
  // The bare server adds these three headers itself.
  const pageHeaders = Object.entries(response.headers).filter(
    ([name]) => !['date', 'connection', 'keep-alive'].includes(name),
  );
  return { headers: Object.fromEntries(pageHeaders), body: await buffer(response) };
}

/**
 * @param {string} origin
 * @param {string} path
 * @param {number} target the lowest ratio that meets the target
 * @returns {Promise<import('./figures.js').Figure>}
 */
export async function measurePageRate(origin, path, target) {
  const request = Buffer.from(formatRequest(`GET ${path}`, headers));
  const route = { method: 'GET', path, ...(await fetchCompressed(origin + path)) };
  /** @type {import('./load.js').Load} */
  const load = {
    connections: 32,
    *requests() {
      while (true) yield request;
    },
  };
  return compareWithBare(`Requests a second for ${path}`, origin, route, load, target);
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function measurePages() {
  return withEditedSite(async ({ url }) => [
    await measurePageRate(url, '/', 0.6),
    await measurePageRate(url, '/services/api-penetration-testing', 0.6),
  ]);
}
