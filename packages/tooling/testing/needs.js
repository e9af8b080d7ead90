import { describeMissing } from './programs.js';

/**
 * @typedef {(...args: unknown[]) => void} Define
 * @typedef {Define & { each: (table: unknown) => Define }} Definer Jest's `test` or `describe`
 * @typedef {{ test: Definer, describe: Definer & { skip: Define } }} Definers
 */

const jestGlobals = /** @type {Definers} */ (/** @type {unknown} */ (globalThis));

/** The reporter knows a test that was left out by a block whose name begins so. */
export const leftOutPrefix = 'Left out for lack of ';

/**
 * Gives a `test` and a `describe` for tests that use these programs. If one is missing, the tests are left out and
 * named at the end of the run, or with REQUIRE_PROGRAMS their file fails.
 * @param {import('./programs.js').ProgramName[]} names
 * @returns {Definers}
 */
export function needs(...names) {
  const { test, describe } = jestGlobals;
  const missing = describeMissing(names);
  if (!missing) return { test, describe };
  if (process.env.REQUIRE_PROGRAMS) throw new Error(`These tests need ${missing}.`);

  /** @type {(define: Define) => Define} */
  const leaveOut =
    (define) =>
    (...args) =>
      describe.skip(leftOutPrefix + missing, () => void define(...args));
  /** @type {(definer: Definer) => Definer} */
  const leaveOutAll = (definer) =>
    Object.assign(leaveOut(definer), {
      each: (/** @type {unknown} */ table) => leaveOut(definer.each(table)),
    });
  return { test: leaveOutAll(test), describe: Object.assign(leaveOutAll(describe), { skip: describe.skip }) };
}

/**
 * Does the same for every test that the file defines from here on.
 * @param {import('./programs.js').ProgramName[]} names
 * @returns {void}
 */
export function allTestsNeed(...names) {
  Object.assign(globalThis, needs(...names));
}
