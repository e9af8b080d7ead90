import { median } from './figures.js';

/** @typedef {import('@postern/tooling/testing/installation').Installation} Installation */

/**
 * @param {number} number
 * @returns {string} a different client for each number, so that the limits stay on and are not reached
 */
export function addressOf(number) {
  return `10.${(number >> 16) & 255}.${(number >> 8) & 255}.${number & 255}`;
}

/**
 * @param {string} url
 * @param {RequestInit} [options]
 * @returns {Promise<string>} the body of a successful answer
 */
export async function fetchText(url, options) {
  const response = await fetch(url, options);
  const text = await response.text();
  if (!response.ok)
    throw new Error(`${new URL(url).pathname} answered ${response.status}: ${text.slice(0, 200)}`);
  return text;
}

const words =
  'api cloud mobile network audit quote retest portal payments cluster login token report scope march release'.split(
    ' ',
  );

/**
 * @param {Installation} postern
 * @param {number} number makes its text and its client differ from every other's
 * @returns {Promise<string>}
 */
export function sendEnquiry({ url }, number) {
  const text = Array.from(
    { length: 30 },
    (_, at) => words[(number * (at + 1) + (number >> 4) * at) % words.length],
  );
  return fetchText(`${url}/api/contact`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', 'x-forwarded-for': addressOf(number) },
    body: JSON.stringify({
      name: `Sample ${number}`,
      email: `buyer${number}@example.com`,
      message: `${text.join(' ')} ref${number}x`,
    }),
  });
}

/**
 * @param {Installation} postern
 * @returns {Promise<(procedure: string, input?: object) => Promise<string>>} asks a tRPC query as the operator
 */
export async function signIn(postern) {
  const token = new URL(await postern.link()).searchParams.get('token');
  const response = await fetch(`${postern.url}/api/auth/bypass?secret=${token}`);
  const cookie = response.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  return (procedure, input = {}) =>
    fetchText(`${postern.url}/api/trpc/${procedure}?input=${encodeURIComponent(JSON.stringify(input))}`, {
      headers: { cookie },
    });
}

/**
 * @param {() => Promise<unknown>} work
 * @returns {Promise<number>} milliseconds
 */
export async function timeOf(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/**
 * Times several things in turn, so that a busy moment on the machine touches them alike.
 * @param {(() => Promise<unknown>)[]} works
 * @param {number} rounds
 * @returns {Promise<number[]>} the median milliseconds of each, after as many rounds to warm up
 */
export async function medianTimes(works, rounds) {
  const times = works.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < 2 * rounds; round++) {
    for (const [index, work] of works.entries()) times[index]?.push(await timeOf(work));
  }
  return times.map((all) => median(all.slice(rounds)));
}
