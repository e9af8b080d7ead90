import { setTimeout as sleep } from 'node:timers/promises';
import { ordinaryUserAgent } from '@postern/tooling/testing/chromium';
import { againstBare } from './against-bare.js';
import { onBothDatabases } from './databases.js';
import { memoryFigure, memoryOf, withServer } from './figures.js';
import { httpRequest, rateOf } from './load.js';
import { addressOf, fetchText } from './requests.js';

const userAgents = [
  ordinaryUserAgent,
  'Mozilla/5.0 (Android 14; Mobile; rv:140.0) Gecko/140.0 Firefox/140.0',
];

let sent = 0;

/**
 * @param {(number: number) => object} fieldsOf
 * @returns {import('./load.js').Load} page views, each from a visitor of its own
 */
function views(fieldsOf) {
  return {
    connections: 256,
    next() {
      const body = JSON.stringify({ userAgent: userAgents[++sent % 2], ...fieldsOf(sent) });
      const headers = {
        'content-type': 'application/json',
        'content-length': body.length,
        'x-forwarded-for': addressOf(sent),
      };
      return httpRequest('POST /api/pageview', headers, body);
    },
  };
}

const ordinary = views((number) => ({
  path: `/blog/post-${number % 23}`,
  referrer: `https://source-${number % 7}.example.com/`,
}));
const allDistinct = views((number) => ({
  path: `/${number}/${'x'.repeat(500)}`,
  utm: { source: `s${number}`, campaign: `c${number}` },
}));

const bareRoute = {
  method: 'POST',
  path: '/api/pageview',
  headers: { 'content-type': 'application/json' },
  body: Buffer.from('{"counted":true}'),
};

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function intake() {
  return onBothDatabases(({ settings }) =>
    withServer(settings(), async ({ url, server }) => {
      for (const path of ['/', '/blog', '/contact']) await fetchText(url + path);
      await rateOf(url, { ...ordinary, connections: 1 }, 0.1);
      await sleep(30_000);
      const idle = memoryOf(server?.child.pid).now;
      const rate = await againstBare('Views counted a second', url, bareRoute, ordinary, 0.15);
      await rateOf(url, allDistinct, 15);
      return [
        rate,
        memoryFigure('Memory when idle', idle, 150),
        memoryFigure(
          'Memory at its peak, under a flood of distinct paths and campaigns',
          memoryOf(server?.child.pid).peak,
          300,
        ),
      ];
    }),
  );
}
