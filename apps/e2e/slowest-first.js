import { basename } from 'node:path';
import Sequencer from '@jest/test-sequencer';

const slowestFiles = ['package.test.ts', 'accessibility.test.ts', 'drill.test.ts', 'dashboard.test.ts'];

/**
 * In a fresh clone, Jest has no timings and starts the largest files first. The slowest files here are small, so
 * they would start last, and one worker would run on alone.
 */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    const isNamed = (test, name) => basename(test.path) === name;
    const slowest = slowestFiles.flatMap((name) => tests.filter((test) => isNamed(test, name)));
    return [...slowest, ...super.sort(tests.filter((test) => !slowest.includes(test)))];
  }
}
