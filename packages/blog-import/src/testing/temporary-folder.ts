import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const parent = mkdtempSync(join(tmpdir(), 'postern-import-'));

afterAll(() => rmSync(parent, { recursive: true, force: true }));

/** Creates an empty folder, which is deleted when the test file ends. */
export function temporaryFolder(): string {
  return mkdtempSync(join(parent, 'blog-'));
}
