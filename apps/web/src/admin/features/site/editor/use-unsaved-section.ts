import type { Values } from '@postern/content/field';
import { applyPatch, createPatch, isSame, keepAddedItems } from '@postern/content/patch';
import type { OpenedSection, SectionWrite } from '@postern/contracts/copy-editor';
import { useState } from 'react';
import { createIdempotencyKey } from '../../../../shared/drafts';
import { readStorage, writeStorage } from '../../../../shared/storage';

/** This goes with every write from this page load. A copied tab gets its own, because it is not stored. */
const editorKey = createIdempotencyKey();

/** Only the edited fields are kept, so that they can be laid over what another tab has saved. */
interface Edits {
  /** They were typed on top of this version. */
  readonly version: string;
  /** This is what the server had at the last edit. */
  readonly base: Values;
  readonly patch: Values;
}

export interface UnsavedSection {
  /** This is what the server has, with the edits laid over it. */
  readonly value: Values;
  readonly isSaved: boolean;
  readonly hasConflict: boolean;
  /** Every write sends this. */
  readonly write: SectionWrite;
  readonly edit: (value: Values) => void;
  /** Ends a conflict, and keeps the edits. */
  readonly keep: () => void;
  readonly discard: () => void;
  /** Call this before a save. The result forgets the edits once they are stored, unless there are newer ones. */
  readonly beginSave: () => () => void;
}

/** Holds what was typed in a section's form. It is in session storage, so it outlives a reload and an ended session. */
export function useUnsavedSection({
  name,
  field,
  value: stored,
  version,
  writeKey,
}: OpenedSection): UnsavedSection {
  const storageKey = `site-section-${name}`;
  const read = (): string | null => readStorage(storageKey, 'sessionStorage');
  const [edits, setEdits] = useState(() => JSON.parse(read() ?? 'null') as Edits | null);

  function store(next: Edits | null): void {
    writeStorage(storageKey, next && JSON.stringify(next), 'sessionStorage');
    setEdits(next);
  }

  const isOthersVersion = edits?.version !== version && writeKey !== editorKey;
  const patch = edits && isOthersVersion ? keepAddedItems(edits.base, stored, edits.patch) : edits?.patch;
  const value = applyPatch(field, stored, patch) as Values;
  const isSaved = isSame(value, stored);
  const hasConflict = !isSaved && isOthersVersion;
  const baseVersion = hasConflict ? (edits?.version ?? version) : version;
  return {
    value,
    isSaved,
    hasConflict,
    write: { name, version: baseVersion, idempotencyKey: editorKey },
    edit: (next) =>
      store(
        isSame(next, stored)
          ? null
          : { version: baseVersion, base: stored, patch: createPatch(stored, next) },
      ),
    keep: () => store({ version, base: stored, patch: createPatch(stored, value) }),
    discard: () => store(null),
    beginSave() {
      const sent = read();
      return () => read() === sent && store(null);
    },
  };
}
