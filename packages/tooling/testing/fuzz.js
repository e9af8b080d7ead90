// Generates hostile text for a parser from the pieces of its syntax. With FUZZ_SECONDS=30, a test searches that long
// with new seeds, and also looks for floods whose time grows faster than their length.
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';

/** @typedef {(text: string) => unknown} Check throws or rejects if the parser got the text wrong */
/** @typedef {{ start?: string, unit: string, middle?: string, secondUnit?: string, end?: string }} Flood */

const noise = [
  ' ',
  ' ',
  '\n',
  '\n',
  '\n\n',
  '\t',
  '\r',
  '\0',
  '\u00a0',
  '\u2028',
  '\uD800',
  '😀',
  'a',
  '1',
  '"',
  "'",
  '\\',
];
const searchMs = Number(process.env.FUZZ_SECONDS ?? 0) * 1000;

/** Pass this as the time limit of a test that calls `fuzz` or `flood`. */
export const fuzzTimeoutMs = 60_000 + 10 * searchMs;

/**
 * @param {readonly string[]} pieces
 * @param {number} [maxLength] in pieces
 * @returns {fc.Arbitrary<string>}
 */
function textsOf(pieces, maxLength = 30) {
  const piece = fc.oneof({ weight: 3, arbitrary: fc.constantFrom(...pieces) }, fc.constantFrom(...noise));
  return fc.array(piece, { maxLength, size: 'max' }).map((all) => all.join(''));
}

/**
 * A flood repeats a few pieces until the text is long, which is what makes a parser that backtracks slow.
 * @param {Flood} flood
 * @param {number} length
 * @returns {string}
 */
function expand({ start = '', unit, middle = '', secondUnit = '', end = '' }, length) {
  const count = Math.floor(length / (unit.length + secondUnit.length));
  return start + unit.repeat(count) + middle + secondUnit.repeat(count) + end;
}

/**
 * @param {readonly string[]} pieces
 * @returns {fc.Arbitrary<Flood>}
 */
function floodsOf(pieces) {
  const few = textsOf(pieces, 2);
  const unit = fc.oneof(fc.constantFrom(...pieces, ...noise), textsOf(pieces, 3)).filter(Boolean);
  return fc.record({ start: few, unit, middle: few, secondUnit: fc.oneof(fc.constant(''), few), end: few });
}

/**
 * @param {Check} check
 * @param {string} text
 * @returns {Promise<number>} the milliseconds of processor time, which other programs do not change
 */
async function measure(check, text) {
  const before = process.cpuUsage();
  await check(text);
  return process.cpuUsage(before).user / 1000;
}

/**
 * @param {Flood} given
 * @param {Check} check
 * @returns {Promise<string | undefined>} what went wrong, if anything
 */
async function tryFlood(given, check) {
  try {
    const short = await measure(check, expand(given, 12_000));
    if (short < 25) return undefined;
    if (short > 1500) return `takes ${Math.round(short)} ms`;
    const long = await measure(check, expand(given, 48_000));
    // A garbage collection can slow one run, so a slow one is repeated.
    const isSlow = long > 8 * short && (await measure(check, expand(given, 48_000))) > 8 * short;
    return isSlow ? `grows from ${Math.round(short)} to ${Math.round(long)} ms` : undefined;
  } catch (error) {
    return String(error).slice(0, 200);
  }
}

/**
 * @param {readonly string[]} pieces
 * @param {Check} check
 * @returns {Promise<void>}
 */
async function searchFloods(pieces, check) {
  const start = process.cpuUsage();
  const finds = [];
  let count = 0;
  for (const each of fc.sample(floodsOf(pieces), { numRuns: searchMs / 2, unbiased: true })) {
    if (process.cpuUsage(start).user / 1000 > 0.75 * searchMs) break;
    const problem = await tryFlood(each, check);
    if (problem) finds.push(`${JSON.stringify(each)} ${problem}`);
    count += 1;
  }
  process.stderr.write(`Tried ${count} floods.\n`);
  if (finds.length > 0) throw new Error(finds.join('\n'));
}

/**
 * Runs the check on short texts, from a fixed seed.
 * @param {readonly string[]} pieces
 * @param {Check} check
 * @returns {Promise<void>}
 */
export async function fuzz(pieces, check) {
  const property = fc.asyncProperty(textsOf(pieces), async (text) => void (await check(text)));
  if (searchMs === 0) return fc.assert(property, { seed: 21, numRuns: 150 });
  const result = await fc.check(property, { numRuns: 1e9, interruptAfterTimeLimit: searchMs / 4 });
  process.stderr.write(`Tried ${result.numRuns} texts.\n`);
  if (result.counterexample)
    process.stderr.write(`${fc.defaultReportMessage(result)}\n${result.errorInstance}\n`);
  await searchFloods(pieces, check);
  if (result.counterexample) throw result.errorInstance;
}

/**
 * Runs the check on a text so long that quadratic work would outlast the test's time limit.
 * @param {Flood} given
 * @param {Check} check
 * @param {number} [length]
 * @returns {Promise<void>}
 */
export async function flood(given, check, length = 900_000) {
  await check(expand(given, length));
  // Jest notices that the time is up only once its timer has had a turn.
  await sleep();
}
