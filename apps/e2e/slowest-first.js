import { basename } from 'node:path';
import Sequencer from '@jest/test-sequencer';

const slowestFiles = ['package.test.ts', 'accessibility.test.ts', 'drill.test.ts', 'dashboard.test.ts'];

/**
 * In a fresh clone, Jest has no timings and starts the largest files first. The slowest files here are small, so
 * they would start last, and one worker would run on alone.
 */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    const isSlow = ({ path }) => slowestFiles.includes(basename(path));
    return [...tests.filter(isSlow), ...super.sort(tests.filter((test) => !isSlow(test)))];
  }
}
