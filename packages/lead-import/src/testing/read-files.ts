import { openFiles } from '../open-files';
import { readLeads, type LeadImport, type ReadOptions } from '../read-leads';
import { formatRemark } from '../remarks';

type Content = string | Uint8Array;

function toFiles(files: Record<string, Content>): File[] {
  return Object.entries(files).map(([name, content]) => new File([content as BlobPart], name));
}

export async function read(
  files: Content | Record<string, Content>,
  options: Partial<ReadOptions> = {},
): Promise<LeadImport> {
  const named =
    typeof files === 'string' || ArrayBuffer.isView(files) ? { 'a.csv': files as Content } : files;
  return readLeads(await openFiles(toFiles(named)), { timeZone: 'UTC', ...options });
}

export async function listProblems(...given: Parameters<typeof read>): Promise<string[]> {
  return (await read(...given)).problems.map(formatRemark);
}

/** Reads files that must have no problem. */
export async function readWell(...given: Parameters<typeof read>): Promise<LeadImport> {
  const result = await read(...given);
  if (result.problems[0]) throw new Error(formatRemark(result.problems[0]));
  return result;
}
