import { freePort } from '@postern/tooling/testing/free-port';
import { Installation } from '@postern/tooling/testing/installation';

/** @typedef {{ name: string, measured: string, target: string, isMet: boolean }} Figure */

/**
 * @param {number[]} values
 * @returns {number}
 */
export function median(values) {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/**
 * Runs the built server on a throwaway database for as long as the work takes.
 * @template T
 * @param {Record<string, string | undefined>} settings
 * @param {(postern: Installation) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withServer(settings, work) {
  const postern = new Installation({ ...settings, PORT: String(await freePort()) });
  try {
    await postern.start();
    return await work(postern);
  } finally {
    await postern.remove();
  }
}
