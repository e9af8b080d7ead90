import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const cleanUps: (() => unknown)[] = [];

afterEach(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});

/** Registers work for the end of the current test. The last to be registered runs first. */
export function afterTest(cleanUp) {
  cleanUps.push(cleanUp);
}

/** Creates a folder that is removed after the current test. */
export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'postern-test-'));
  afterTest(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
