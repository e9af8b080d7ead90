import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onBothDatabases } from './databases.js';
import { timeRatioFigure } from './figures.js';
import { measurePageRate } from './pages.js';
import { fetchText, sendEnquiry } from './requests.js';
import { withServer } from './server.js';
import { measureTime } from './timing.js';

/**
 * @param {number} number
 * @returns {string} a post of about 6 kB, with code and tables
 */
function buildSamplePost(number) {
  const section = (/** @type {number} */ part) => `## Part ${part}

${Array.from({ length: 12 }, (_, line) => `Sample sentence ${number * 7 + part * 13 + line} describes a request, and what the server did with it.`).join(' ')}

\`\`\`python
response = session.get(f"https://example.com/orders/{${number + part}}")
\`\`\`

| Role | Status |
| --- | --- |
| Viewer | 403 |
`;
  const date = new Date(Date.UTC(2010, 0, number)).toISOString();
  return `---\ntitle: Sample post ${number}\ndate: ${date}\ntags: [web, topic-${number % 20}]\naliases: [/old/${number}/]\n---\n${[1, 2, 3, 4, 5, 6].map(section).join('\n')}`;
}

/**
 * @param {import('./requests.js').Installation} postern
 * @param {number} count
 * @returns {Promise<number>} the milliseconds that the command took
 */
export function importPosts(postern, count) {
  mkdirSync(join(postern.folder, 'old'));
  for (let number = 1; number <= count; number++)
    writeFileSync(join(postern.folder, `old/sample-${number}.md`), buildSamplePost(number));
  return measureTime(async () => {
    const { stdout, stderr } = await postern.run('posts import old');
    if (!stdout.includes(`Published: ${count}.`)) throw new Error(`The import failed: ${stderr}`);
  });
}

/**
 * Imports while a client reads the blog and sends enquiries.
 * @param {import('./requests.js').Installation} postern
 * @param {number} count
 * @returns {Promise<{ time: number, sent: number, failed: number }>}
 */
async function importUnderLoad(postern, count) {
  let isImporting = true;
  let sent = 0;
  let failed = 0;
  const importing = importPosts(postern, count).finally(() => (isImporting = false));
  while (isImporting) {
    const results = await Promise.allSettled([
      fetchText(`${postern.url}/blog`),
      sendEnquiry(postern, sent),
      // This keeps the client to ten rounds a second at most.
      sleep(100),
    ]);
    sent += 2;
    failed += results.filter(({ status }) => status === 'rejected').length;
  }
  return { time: await importing, sent, failed };
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function measureBlog() {
  return onBothDatabases(async ({ createSettings }) => {
    const small = await withServer(createSettings(), (postern) => importUnderLoad(postern, 500));
    return withServer(createSettings(), async (postern) => {
      const large = await importUnderLoad(postern, 5000);
      const failed = small.failed + large.failed;
      return [
        await measurePageRate(postern.url, '/blog/sample-1', 0.5),
        timeRatioFigure('Import: time for 5,000 posts ÷ time for 500', large.time, small.time, 12),
        {
          name: 'Requests that failed during the imports',
          measured: `${failed} of ${small.sent + large.sent}`,
          target: '0',
          isMet: failed === 0,
        },
      ];
    });
  });
}
