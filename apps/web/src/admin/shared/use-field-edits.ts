import { useState } from 'react';
import { createUnsavedStore } from '../../shared/unsaved-store';

export type FieldValue = string | number | null;

interface FieldEdit {
  readonly text: string;
  /** The field showed this value when the edit began. */
  readonly seen: FieldValue;
}

type Edits = Readonly<Record<string, FieldEdit>>;

export interface FieldEdits {
  readonly edits: Edits;
  /** Spread this on the field's input. */
  readonly input: (field: string) => {
    value: string | number;
    onChange: (event: { target: { value: string } }) => void;
  };
  /** Ends the edit whose text was stored as `value`. Text that was typed since builds on that value. */
  readonly markSaved: (field: string, text: string, value: FieldValue) => void;
  readonly discard: () => void;
}

const store = createUnsavedStore<Edits>('edits');

export const hasFieldEdits = (name: string): boolean => store.read(name) !== undefined;

/**
 * Holds what was typed over stored values, in session storage. A field that was not edited follows what is stored, so
 * a restored draft brings back no old value.
 */
export function useFieldEdits(
  name: string,
  stored: Readonly<Record<string, FieldValue | undefined>>,
): FieldEdits {
  const [edits, setEdits] = useState(() => store.read(name) ?? {});

  /** The store is read again, because a send may end after its form was left and opened anew. */
  function update(change: (earlier: Edits) => Edits): void {
    store.write(name, change(store.read(name) ?? {}));
    setEdits(change);
  }

  return {
    edits,
    input: (field) => ({
      value: edits[field]?.text ?? stored[field] ?? '',
      onChange({ target: { value: text } }) {
        const { seen } = edits[field] ?? { seen: stored[field] ?? null };
        update((earlier) => ({ ...earlier, [field]: { text, seen } }));
      },
    }),
    markSaved: (field, text, value) =>
      update(({ [field]: edit, ...others }) =>
        edit && edit.text !== text ? { ...others, [field]: { ...edit, seen: value } } : others,
      ),
    discard: () => update(() => ({})),
  };
}
