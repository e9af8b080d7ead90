import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onBothDatabases } from './databases.js';
import { atMost, withServer } from './figures.js';
import { pageRate } from './pages.js';
import { fetchText, sendEnquiry, timeOf } from './requests.js';

/**
 * @param {number} number
 * @returns {string} about 6 kB, with code and a table
 */
function samplePost(number) {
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
    writeFileSync(join(postern.folder, `old/sample-${number}.md`), samplePost(number));
  return timeOf(async () => {
    const { stdout, stderr } = await postern.run('posts import old');
    if (!stdout.includes(`Published: ${count}.`)) throw new Error(`The import failed: ${stderr}`);
  });
}

/**
 * Imports while a client reads the blog and sends enquiries.
 * @param {import('./requests.js').Installation} postern
 * @param {number} count
 * @returns {Promise<{ time: number, asked: number, failed: number }>}
 */
async function importUnderLoad(postern, count) {
  let [isImporting, asked, failed] = [true, 0, 0];
  const importing = importPosts(postern, count).finally(() => (isImporting = false));
  while (isImporting) {
    const answers = await Promise.allSettled([
      fetchText(`${postern.url}/blog`),
      sendEnquiry(postern, asked),
      sleep(100),
    ]);
    asked += 2;
    failed += answers.filter(({ status }) => status === 'rejected').length;
  }
  return { time: await importing, asked, failed };
}

/** @returns {Promise<import('./figures.js').Figure[]>} */
export function blog() {
  return onBothDatabases(async ({ settings }) => {
    const few = await withServer(settings(), (postern) => importUnderLoad(postern, 500));
    return withServer(settings(), async (postern) => {
      const many = await importUnderLoad(postern, 5000);
      const failed = few.failed + many.failed;
      return [
        await pageRate(postern.url, '/blog/sample-1'),
        atMost('Import: 5,000 posts over 500', many.time, few.time, 12),
        {
          name: 'Requests that failed during the imports',
          measured: `${failed} of ${few.asked + many.asked}`,
          target: '0',
          isMet: failed === 0,
        },
      ];
    });
  });
}
