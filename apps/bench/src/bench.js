import { availableParallelism, cpus } from 'node:os';
import { backup } from './backup.js';
import { blog } from './blog.js';
import { audits, weight } from './browser.js';
import { dashboard } from './dashboard.js';
import { inbox } from './inbox.js';
import { intake } from './intake.js';
import { pages } from './pages.js';

/** @type {Record<string, () => Promise<import('./figures.js').Figure[]>>} */
const benchmarks = { pages, weight, lighthouse: audits, inbox, blog, intake, dashboard, backup };

const asked = process.argv.slice(2);
if (asked.some((name) => !(name in benchmarks))) {
  console.error(`Usage: npm run bench -- [${Object.keys(benchmarks).join('] [')}]`);
  process.exit(1);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
for (const [name, measure] of Object.entries(benchmarks)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  for (const figure of await measure()) {
    console.log(
      `| ${figure.name} | ${figure.measured} | ${figure.target}${figure.isMet ? '' : ': NOT MET'} |`,
    );
  }
}
