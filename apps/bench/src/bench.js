import { availableParallelism, cpus } from 'node:os';
import { measureBackup } from './backup.js';
import { measureBlog } from './blog.js';
import { measureLighthouse, measureWeight } from './browser.js';
import { measureDashboard } from './dashboard.js';
import { measureInbox } from './inbox.js';
import { measureIntake } from './intake.js';
import { measurePages } from './pages.js';

/** @type {Record<string, () => Promise<import('./figures.js').Figure[]>>} */
const benchmarks = {
  pages: measurePages,
  weight: measureWeight,
  lighthouse: measureLighthouse,
  inbox: measureInbox,
  blog: measureBlog,
  intake: measureIntake,
  dashboard: measureDashboard,
  backup: measureBackup,
};

const requested = process.argv.slice(2);
if (requested.some((name) => !(name in benchmarks))) {
  console.error(`Usage: npm run bench -- [${Object.keys(benchmarks).join('] [')}]`);
  process.exit(1);
}

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
console.log('| Figure | Measured | Target |\n| --- | --- | --- |');
for (const [name, measure] of Object.entries(benchmarks)) {
  if (requested.length > 0 && !requested.includes(name)) continue;
  for (const figure of await measure()) {
    console.log(
      `| ${figure.name} | ${figure.measured} | ${figure.target}${figure.isMet ? '' : ': NOT MET'} |`,
    );
  }
}
