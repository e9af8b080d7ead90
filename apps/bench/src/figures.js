import { existsSync, readFileSync } from 'node:fs';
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

/**
 * @param {string} name
 * @param {number} milliseconds
 * @param {number} baseline in milliseconds too
 * @param {number} limit the highest ratio that meets the target
 * @returns {Figure}
 */
export function atMost(name, milliseconds, baseline, limit) {
  const ratio = milliseconds / baseline;
  const times = [milliseconds, baseline].map((time) =>
    time < 1000 ? `${time.toFixed(1)} ms` : `${(time / 1000).toFixed(1)} s`,
  );
  return {
    name,
    measured: `${ratio.toFixed(2)} (${times.join(' and ')})`,
    target: `${limit} or less`,
    isMet: ratio <= limit,
  };
}

/**
 * @param {number | undefined} pid
 * @returns {{ now: number, peak: number }} resident megabytes, which only Linux tells
 */
export function memoryOf(pid) {
  const file = `/proc/${pid}/status`;
  const status = existsSync(file) ? readFileSync(file, 'utf8') : '';
  const megabytes = (/** @type {string} */ name) =>
    (Number(new RegExp(`${name}:\\s+(\\d+)`).exec(status)?.[1]) * 1024) / 1e6;
  return { now: megabytes('VmRSS'), peak: megabytes('VmHWM') };
}

/**
 * @param {string} name
 * @param {number} megabytes
 * @param {number} limit
 * @returns {Figure}
 */
export function memoryFigure(name, megabytes, limit) {
  return {
    name,
    measured: `${megabytes.toFixed(0)} MB`,
    target: `${limit} MB or less`,
    isMet: megabytes <= limit,
  };
}
