import type { Values } from '@postern/content/field';
import { merge } from '@postern/content/merge';
import { isSame } from '@postern/content/patch';
import type { OpenedSection } from '@postern/contracts/copy-editor';
import { useEffect, useState } from 'react';
import { createUnsavedStore } from '../../../../shared/unsaved-store';
import { pickFields } from '../../../shared/send-edit';

/** Holds only the edited fields, so that the others follow what is stored. */
interface Edits {
  /** The form showed this version when the first edit was made. */
  readonly version: string;
  readonly mine: Values;
  readonly seen: Values;
}

export interface UnsavedSection {
  /** The form shows what the server has, with the edits laid over it. */
  readonly value: Values;
  readonly isSaved: boolean;
  readonly edits: Edits;
  readonly edit: (value: Values) => void;
  readonly discard: () => void;
  /** Forgets the edits that the server has stored as this version. Any that were typed since build on them. */
  readonly markSaved: (saved: Edits, version: string) => void;
}

const store = createUnsavedStore<Edits>('section-edits');

/** Holds what was typed in a section's form. It is in session storage, so it outlives a reload and an ended session. */
export function useUnsavedSection({ name, value: stored, version }: OpenedSection): UnsavedSection {
  const [kept, setKept] = useState(() => store.read(name) ?? null);

  function keep(next: Edits | null): void {
    store.write(name, next);
    setKept(next);
  }

  function storeChanged(values: Values, from: Values, earlier: Omit<Edits, 'mine'>): void {
    const changed = Object.entries(values).filter(([field, part]) => !isSame(part, from[field]));
    const mine = Object.fromEntries(changed);
    keep(changed.length > 0 ? { ...earlier, mine, seen: pickFields(earlier.seen, mine) } : null);
  }

  // A save whose answer was lost shows itself when the section is loaded again.
  const isSaved = !kept || (!isSame(kept.mine, kept.seen) && isSame(merge(kept, stored).value, stored));
  if (isSaved && kept) setKept(null);
  useEffect(() => {
    if (isSaved) store.drop(name);
  }, [isSaved, name]);

  const edits = isSaved ? { version, mine: {}, seen: {} } : kept;
  return {
    value: { ...stored, ...edits.mine },
    isSaved,
    edits,
    edit: (next) => storeChanged(next, stored, { ...edits, seen: { ...stored, ...edits.seen } }),
    discard: () => keep(null),
    markSaved(saved, savedVersion) {
      const latest = store.read(name);
      storeChanged(latest?.mine ?? {}, saved.mine, {
        version: savedVersion,
        seen: { ...latest?.seen, ...saved.mine },
      });
    },
  };
}
