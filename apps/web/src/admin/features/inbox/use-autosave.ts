import type { FieldErrors } from '@postern/contracts/errors';
import type { Message, MessageChange } from '@postern/contracts/inbox';
import type { FormValues } from '@postern/contracts/submission';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { readDraft, saveDraft } from '../../../shared/drafts';
import { readStorage, writeStorage } from '../../../shared/storage';
import { showToast } from '../../../ui/toaster';
import { findIncompleteDates } from '../../shared/incomplete-dates';
import { parseField, readFields, type FieldName } from './message-fields';

const pauseMs = 1500;

interface Autosave {
  readonly props: ComponentProps<'form'>;
  readonly field: (name: FieldName) => ComponentProps<'input'> & { error: string | undefined };
  readonly hasUnsavedEdits: boolean;
  /** Saves even over a colleague's change, which the person has by now been told of. */
  readonly saveAnyway: () => void;
}

/**
 * Saves an edited field after a pause, on leaving the field and on leaving the page. An edit is kept as a draft until
 * the server confirms it. Only edited fields are sent, so saving cannot undo a change that was made on another device.
 */
export function useAutosave(
  message: Message,
  seenEntryId: number,
  send: (change: MessageChange) => Promise<unknown>,
): Autosave {
  const draftName = `message-${message.id}`;
  // An edit is based on what the page showed when it began, although the page goes on reloading.
  const baseKey = `message-${message.id}-seen`;
  const setBase = (): void => writeStorage(baseKey, String(seenEntryId), 'sessionStorage');
  const stored = readFields(message);
  const ref = useRef<HTMLFormElement>(null);
  const [edits, setEdits] = useState(() => readDraft(draftName)?.values ?? {});
  const [errors, setErrors] = useState<FieldErrors>({});
  /** Holds the text that was last sent for each field, until the server confirms it. */
  const sent = useRef(new Map<FieldName, { text: string; hasFailed: boolean }>());

  function dropEdit(name: FieldName, text: string): void {
    const without = (values: FormValues): FormValues =>
      Object.fromEntries(Object.entries(values).filter(([key, value]) => key !== name || value !== text));
    saveDraft(draftName, without(readDraft(draftName)?.values ?? {}));
    setEdits(without);
  }

  async function saveField(name: FieldName, text: string, change: MessageChange): Promise<void> {
    const earlier = sent.current.get(name);
    if (earlier?.text === text && !earlier.hasFailed) return;
    if (!earlier && change[name] === stored.get(name)) return dropEdit(name, text);
    const attempt = { text, hasFailed: false };
    sent.current.set(name, attempt);
    try {
      await send({ ...change, seenEntryId: Number(readStorage(baseKey, 'sessionStorage') ?? seenEntryId) });
      if (sent.current.get(name) === attempt) sent.current.delete(name);
      dropEdit(name, text);
    } catch {
      attempt.hasFailed = true;
    }
  }

  /** @returns the mistakes that keep fields from being saved */
  function save(): FieldErrors {
    const found = { ...findIncompleteDates(ref.current) };
    for (const name of stored.keys()) {
      const text = edits[name];
      if (text === undefined || name in found) continue;
      const { change, error } = parseField(message.id, name, text);
      if (change) void saveField(name, text, change);
      if (error) found[name] = error;
    }
    setErrors(found);
    return found;
  }

  const saveLatest = useEffectEvent(save);
  useEffect(() => {
    if (Object.keys(edits).length === 0) return undefined;
    const timer = setTimeout(() => saveLatest(), pauseMs);
    return () => clearTimeout(timer);
  }, [edits, message.status]);
  const saveOnLeaving = useEffectEvent(() => {
    const [mistake] = Object.values(save());
    if (mistake)
      showToast({
        variant: 'destructive',
        title: `A change to message #${message.id} was not saved`,
        description: mistake,
      });
  });
  // The cleanup of a layout effect runs while the inputs are still there.
  useLayoutEffect(() => () => saveOnLeaving(), []);

  const hasUnsavedEdits = [...stored.keys()].some((name) => name in edits);
  return {
    props: {
      ref,
      noValidate: true,
      onBlur: save,
      // A form with two fields and no button is not submitted by Enter.
      onKeyDown: ({ key }) => key === 'Enter' && save(),
      onSubmit: (event) => event.preventDefault(),
    },
    field: (name) => ({
      name,
      error: errors[name],
      value: edits[name] ?? stored.get(name) ?? '',
      onChange({ target }) {
        if (!hasUnsavedEdits) setBase();
        const next = { ...edits, [name]: target.value };
        setEdits(next);
        setErrors({});
        // Half a date reads as an empty one, and would clear the follow-up when the draft is restored.
        saveDraft(
          draftName,
          Object.fromEntries(Object.entries(next).filter(([key, text]) => text || key !== 'followUpOn')),
        );
      },
    }),
    hasUnsavedEdits,
    saveAnyway() {
      setBase();
      save();
    },
  };
}
