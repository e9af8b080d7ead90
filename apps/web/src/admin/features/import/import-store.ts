// The state is kept outside React, so that an import outlives a visit to another screen, and an ended session.
import {
  addResults,
  countRecords,
  createResult,
  hasAdded,
  maxBatchSize,
  splitBatch,
  toWholeBatch,
  type ImportResult,
} from '@postern/contracts/lead-batch';
import type { OpenedFiles } from '@postern/lead-import/open-files';
import type { LeadImport, ReadOptions } from '@postern/lead-import/read-leads';
import { useSyncExternalStore } from 'react';
import { queryClient } from '../../../shared/query-client';
import { readStorage, writeStorage } from '../../../shared/storage';
import { slowCallOptions, trpcClient } from '../../shared/trpc';
import { hasSessionEnded, nameCause } from '../../shared/trpc-errors';

export interface Run {
  readonly recordsDone: number;
  readonly batchesDone: number;
  readonly result: ImportResult;
  readonly state: 'sending' | 'stopped' | 'done';
  readonly cause?: string;
}

interface State {
  readonly files: readonly File[];
  readonly options?: ReadOptions;
  readonly isReading?: boolean;
  readonly hasFailedToRead?: boolean;
  readonly preview?: LeadImport;
  readonly run?: Run;
}

/** This much of an import outlives the tab, until the import is done. */
interface Unfinished {
  readonly names: readonly string[];
  /** Choices refer to columns by their place, so they do not fit a file that has been edited. */
  readonly sizes: readonly number[];
  readonly options: ReadOptions;
}

const storageKey = 'lead-import';
const listeners = new Set<() => void>();
let state: State = { files: [] };
let opened: { files: readonly File[]; tables: OpenedFiles } | undefined;

function update(next: State): void {
  state = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useImport(): State {
  return useSyncExternalStore(subscribe, () => state);
}

export function findUnfinished(): Unfinished | undefined {
  const stored = readStorage(storageKey);
  return stored ? (JSON.parse(stored) as Unfinished) : undefined;
}

function describeFiles(files: readonly File[]): Omit<Unfinished, 'options'> {
  return { names: files.map(({ name }) => name), sizes: files.map(({ size }) => size) };
}

function saveUnfinished({ files, options }: State): void {
  writeStorage(storageKey, JSON.stringify({ ...describeFiles(files), options }));
}

async function readPreview(files: readonly File[], options: ReadOptions): Promise<LeadImport> {
  const [{ openFiles }, { readLeads }] = await Promise.all([
    import('@postern/lead-import/open-files'),
    import('@postern/lead-import/read-leads'),
  ]);
  if (opened?.files !== files) opened = { files, tables: await openFiles(files) };
  return readLeads(opened.tables, options);
}

/** A large file takes seconds, so the choices that are made meanwhile share one more reading. */
async function read(next: Pick<State, 'files' | 'options' | 'preview'>): Promise<void> {
  const wasReading = state.isReading;
  update({ ...next, isReading: true });
  while (!wasReading && state.isReading) {
    const { files, options } = state;
    const preview = options && (await readPreview(files, options).catch(() => undefined));
    if (files === state.files && options === state.options)
      update(preview ? { files, options, preview } : { files: [], hasFailedToRead: true });
  }
}

/** The files of an import that was cut off get its choices again. */
export function chooseFiles(chosen: readonly File[], timeZone: string): void {
  const files = chosen.toSorted((a, b) => a.name.localeCompare(b.name));
  const { options, ...earlier } = findUnfinished() ?? {};
  const isSame = JSON.stringify(earlier) === JSON.stringify(describeFiles(files));
  if (files.length > 0) void read({ files, options: { ...(isSame && options), timeZone } });
}

export function changeOptions(changes: Partial<ReadOptions>): void {
  const { files, options, preview } = state;
  if (options) void read({ files, preview, options: { ...options, ...changes } });
  saveUnfinished(state);
}

/** Starts the import, or goes on at the batch that was not confirmed. */
export async function send(): Promise<void> {
  const { preview, isReading } = state;
  let run = state.run ?? { recordsDone: 0, batchesDone: 0, result: createResult(), state: 'stopped' };
  if (!preview || isReading || run.state !== 'stopped') return;
  function report(changes: Partial<Run>): void {
    run = { ...run, ...changes };
    update({ ...state, run });
  }
  report({ state: 'sending' });
  saveUnfinished(state);
  try {
    for (const batch of [...splitBatch(toWholeBatch(preview), maxBatchSize)].slice(run.batchesDone)) {
      const totals = hasAdded(run.result) ? undefined : batch.totals;
      const result = await trpcClient.leadImport.addBatch.mutate({ ...batch, totals }, slowCallOptions.trpc);
      report({
        recordsDone: run.recordsDone + countRecords(batch),
        batchesDone: run.batchesDone + 1,
        result: addResults(run.result, result),
      });
    }
    writeStorage(storageKey, null);
    opened = undefined;
    report({ state: 'done' });
  } catch (error) {
    report({ state: 'stopped', cause: hasSessionEnded(error) ? 'Your session ended.' : nameCause(error) });
  }
  await queryClient().invalidateQueries({ refetchType: 'none' });
}
