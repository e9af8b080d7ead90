import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { freePort } from '@postern/tooling/testing/free-port';
import { Installation } from '@postern/tooling/testing/installation';
import { sampleSiteFiles } from '@postern/tooling/testing/sample-site';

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
 * Runs the server with a site that an owner has rebranded and filled.
 * @template T
 * @param {(postern: Installation) => Promise<T>} work
 * @returns {Promise<T>}
 */
export function withEditedSite(work) {
  return withServer({}, async (postern) => {
    await postern.importSite(sampleSiteFiles(7));
    return work(postern);
  });
}

/**
 * Reads a process's resident memory from `/proc`. On a system other than Linux, both values are NaN.
 * @param {number | undefined} pid
 * @returns {{ current: number, peak: number }} in megabytes
 */
export function readMemory(pid) {
  const file = `/proc/${pid}/status`;
  const status = existsSync(file) ? readFileSync(file, 'utf8') : '';
  /** @type {(field: string) => number} */
  const readMegabytes = (field) => {
    const kibibytes = Number(new RegExp(`${field}:\\s+(\\d+)`).exec(status)?.[1]);
    return (kibibytes * 1024) / 1e6;
  };
  return { current: readMegabytes('VmRSS'), peak: readMegabytes('VmHWM') };
}

/**
 * Makes Linux measure a process's peak memory from now on.
 * @param {number | undefined} pid
 * @returns {void}
 */
export function resetPeakMemory(pid) {
  const file = `/proc/${pid}/clear_refs`;
  if (existsSync(file)) writeFileSync(file, '5');
}

/** @typedef {{ milliseconds: number, peakMegabytes: number }} Cost */

/**
 * @param {Installation} postern
 * @param {string[]} args
 * @returns {Promise<Cost>} the time includes the start of the process
 */
export async function measureCommand(postern, args) {
  const start = performance.now();
  const { child, ended } = postern.launch(args);
  let peakMegabytes = 0;
  // The memory of a process cannot be read once it has ended, so the last reading is kept.
  const timer = setInterval(() => (peakMegabytes = readMemory(child.pid).peak || peakMegabytes), 50);
  const { code, stderr } = await ended.finally(() => clearInterval(timer));
  if (code !== 0) throw new Error(`${args[0]} failed: ${stderr}`);
  return { milliseconds: performance.now() - start, peakMegabytes };
}
