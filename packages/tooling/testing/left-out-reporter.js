import { relative } from 'node:path';
import { leftOutPrefix } from './needs.js';

/**
 * @typedef {{ ancestorTitles: string[], title: string }} TestResult
 * @typedef {{ testResults: { testFilePath: string, testResults: TestResult[] }[] }} RunResult
 */

/** @type {(title: string) => boolean} */
const isReason = (title) => title.startsWith(leftOutPrefix);

/** Names each test that was left out, under the program that it lacks. Jest itself only counts them. */
export default class LeftOutReporter {
  /**
   * @param {unknown} _contexts
   * @param {RunResult} run
   * @returns {void}
   */
  onRunComplete(_contexts, run) {
    /** @type {Map<string, string[]>} */
    const namesByReason = new Map();
    for (const { testFilePath, testResults } of run.testResults) {
      for (const { ancestorTitles, title } of testResults) {
        const blocks = ancestorTitles.filter((block) => !isReason(block));
        const name = [relative('.', testFilePath), ...blocks, title].join(' › ');
        for (const reason of new Set(ancestorTitles.filter(isReason)))
          namesByReason.set(reason, [...(namesByReason.get(reason) ?? []), name]);
      }
    }
    for (const [reason, names] of namesByReason)
      console.error(`\n${reason}:\n  ${names.sort().join('\n  ')}`);
  }
}
