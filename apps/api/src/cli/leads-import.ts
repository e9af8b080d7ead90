import { openAsBlob, statSync } from 'node:fs';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import {
  countRecords,
  describeResult,
  maxBatchSize,
  splitBatch,
  toWholeBatch,
  type LeadBatch,
} from '@postern/contracts/lead-batch';
import type { DateOrder } from '@postern/contracts/lead-import';
import { fieldLabels, formatLabels } from '@postern/lead-import/fields';
import { openFiles, type LeadFile } from '@postern/lead-import/open-files';
import { readLeads, type ReadOptions, type TablePreview } from '@postern/lead-import/read-leads';
import { formatRemark } from '@postern/lead-import/remarks';
import { readSettings } from '../app/read-settings';
import { system } from '../platform/actor';
import { Refusal } from '../platform/errors';
import { loadConfig, loadReadOnlyConfig, withServices } from './context';
import { escapeControlCharacters, printEscaped } from './control-characters';
import { showProgress } from './show-progress';

export interface LeadFlags {
  readonly dryRun?: boolean;
  readonly dates?: DateOrder;
}

const maxProblemsShown = 100;

/** Holds each batch as compressed JSON. As objects, the records of the largest import would take it past 350 MB. */
interface Packed {
  readonly recordCount: number;
  readonly batches: readonly Buffer[];
}

function pack(whole: LeadBatch): Packed {
  const batches = Array.from(splitBatch(whole, maxBatchSize), (batch) =>
    deflateRawSync(JSON.stringify(batch), { level: 1 }),
  );
  return { recordCount: countRecords(whole), batches };
}

function* unpack({ batches }: Packed): Generator<LeadBatch> {
  for (const bytes of batches) yield JSON.parse(inflateRawSync(bytes).toString()) as LeadBatch;
}

async function openFile(name: string): Promise<LeadFile> {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (!stats?.isFile())
    throw new Error(`${name} ${stats ? 'is not a file' : 'does not exist'}. Nothing was changed.`);
  const blob = await openAsBlob(name).catch(() => undefined);
  if (!blob) throw new Error(`${name} cannot be read. Check its permissions. Nothing was changed.`);
  return Object.assign(blob, { name });
}

function printTable({ name, format, kind, rowCount, columns, stages }: TablePreview): void {
  printEscaped(`Reading ${name} (${formatLabels[format]}, ${kind}, rows: ${rowCount})`);
  const lists = {
    columns: columns.flatMap(({ header, field }) => (field ? `${header} -> ${fieldLabels[field]}` : [])),
    'left out': columns.flatMap(({ header, field, sample }, index) =>
      !field && (header || sample) ? header || `column ${index + 1}` : [],
    ),
    stages: stages.map(({ word, stage, rows }) => `${word || '(none)'} -> ${stage ?? 'unknown'} (${rows})`),
  };
  for (const [label, list] of Object.entries(lists))
    if (list.length > 0) printEscaped(`  ${label.padEnd(10)}${list.join('; ').replace(/\s+/g, ' ')}`);
}

/** Says how the files were read. It gives undefined if they have problems, and keeps none of their rows in memory. */
async function readFiles(paths: readonly string[], options: ReadOptions): Promise<Packed | undefined> {
  const read = await readLeads(await openFiles(await Promise.all(paths.map(openFile))), options);
  const { tables, notices, problems, problemCount } = read;
  for (const table of tables) printTable(table);
  for (const notice of notices) console.error(escapeControlCharacters(`note  ${formatRemark(notice)}`));
  if (problemCount === 0) return pack(toWholeBatch(read));

  const lines = problems.slice(0, maxProblemsShown).map(formatRemark);
  const ending = [
    problemCount > lines.length && `There are ${problemCount - lines.length} more.`,
    read.needsDateOrder && 'Add --dates mdy if the month comes first, or --dates dmy if the day does.',
    'Nothing was changed.',
  ];
  console.error(escapeControlCharacters([...lines, ending.filter(Boolean).join(' ')].join('\n')));
  process.exitCode = 1;
  return undefined;
}

export async function leadsImport(paths: readonly string[], { dryRun, dates }: LeadFlags): Promise<void> {
  const config = dryRun ? loadReadOnlyConfig() : loadConfig();
  const { timeZone } = (await readSettings(config)).site;
  const packed = await readFiles(paths, { timeZone, dates });
  if (!packed) return;
  await withServices(async ({ inbox, leadImport }) => {
    const onProgress = (done: number): void => showProgress(`Record ${done} of ${packed.recordCount}`);
    const result = await leadImport
      .import(unpack(packed), system, { isDryRun: dryRun, onProgress })
      .catch((error: unknown) => {
        const advice = 'What was imported stays. Run the same command again to import the rest.';
        throw error instanceof Refusal && !dryRun ? new Error(`${error.message} ${advice}`) : error;
      });
    showProgress('');
    for (const line of describeResult(result)) printEscaped(line);
    if (dryRun) console.log('This was a dry run. Nothing was changed.');
    // Otherwise the first search would have to wait for the whole index.
    else await inbox.indexer.catchUp();
  }, config);
}
