import { chosenFilesField, parseChosenFiles } from '@postern/contracts/attachments';
import type { FormValues } from '@postern/contracts/submission';
import { createUnsavedStore } from './unsaved-store';

/**
 * What was typed in a form and is not known to be stored. It is kept in session storage, so it outlives a reload, a
 * visit to another page and an ended session, and goes when its tab is closed.
 */
export interface Draft {
  readonly values: FormValues;
  /** The key stays the same until a send succeeds, so a second try after a lost answer stores nothing twice. */
  readonly idempotencyKey: string;
  /** The page on which the draft was begun was loaded at this time, in milliseconds since the epoch. */
  readonly pageLoadedAt: number;
}

const drafts = createUnsavedStore<Draft>('draft');

const secretPrefix = 'secret-';
const secretDrafts = new Map<string, Draft>();

/** A draft of this name is held only in memory, so it lasts until the page is loaded again. */
export const secretDraftName = (name: string): string => secretPrefix + name;

/** Nothing but a form's text is stored on the device, so its files last only until the page is loaded again. */
const chosenFiles = new Map<string, readonly File[]>();

/** Says whether loading the page again would lose something that has not been sent. */
export const holdsDraftInMemory = (): boolean =>
  secretDrafts.size > 0 || [...chosenFiles.keys()].some((name) => readDraftFiles(name).length > 0);

export function createIdempotencyKey(): string {
  // `randomUUID` is missing on plain http.
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

export const readDraft = (name: string): Draft | undefined => secretDrafts.get(name) ?? drafts.read(name);

/** Gives those of a draft's files that this page still holds. */
export function readDraftFiles(name: string): File[] {
  const names = parseChosenFiles(readDraft(name)?.values[chosenFilesField]);
  return (chosenFiles.get(name) ?? []).filter((file) => names.includes(file.name));
}

export function keepDraftFiles(name: string, files: readonly File[]): void {
  chosenFiles.set(name, files);
}

export function discardDraft(name: string): void {
  chosenFiles.delete(name);
  secretDrafts.delete(name);
  drafts.drop(name);
}

/** A draft without values is not stored. */
export function saveDraft(name: string, values: FormValues): Draft {
  const draft = {
    idempotencyKey: createIdempotencyKey(),
    pageLoadedAt: performance.timeOrigin,
    ...readDraft(name),
    values,
  };
  if (Object.keys(values).length === 0) discardDraft(name);
  else if (name.startsWith(secretPrefix)) secretDrafts.set(name, draft);
  else drafts.write(name, draft);
  return draft;
}

/** Gives a draft to another form. Where both hold text for a field, both are kept. */
export function moveDraft(from: string, to: string): void {
  const values = { ...readDraft(to)?.values };
  for (const [field, value] of Object.entries(readDraft(from)?.values ?? {}))
    values[field] = [values[field], value].filter(Boolean).join(' ');
  saveDraft(to, values);
  discardDraft(from);
}

/** Removes the text that was sent from a draft. Whatever was typed during the send begins a new draft. */
export function removeSentText(name: string, sent: FormValues): void {
  const unsent = Object.entries(readDraft(name)?.values ?? {}).flatMap(([field, value]) => {
    const sentValue = sent[field] ?? '';
    const rest = value.startsWith(sentValue) ? value.slice(sentValue.length).trimStart() : value;
    return rest ? [[field, rest] as const] : [];
  });
  discardDraft(name);
  saveDraft(name, Object.fromEntries(unsent));
}
