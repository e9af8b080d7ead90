import type { FieldErrors } from '@postern/contracts/errors';
import type { Message, MessageChange } from '@postern/contracts/inbox';
import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import { showToast } from '../../../../ui/toaster';
import { useFieldEdits, type FieldEdits, type FieldValue } from '../../../shared/use-field-edits';
import { parseField, readFields, type FieldName } from './message-fields';
import { sendChange } from '../message/send-change';

const pauseMs = 1500;

export type AutosavedField = ReturnType<FieldEdits['input']> & { name: FieldName; error: string | undefined };

interface Autosave {
  readonly props: ComponentProps<'form'>;
  readonly field: (name: FieldName) => AutosavedField;
  readonly hasUnsavedEdits: boolean;
  readonly saveNow: () => void;
}

/**
 * Saves an edited field after a pause, on leaving the field and on leaving the page. An edit is kept as a draft until
 * the server confirms it. Only edited fields are sent, so saving cannot undo a change that was made on another device.
 */
export function useAutosave(message: Message, send: (change: MessageChange) => Promise<unknown>): Autosave {
  const stored = readFields(message);
  const { edits, input, markSaved } = useFieldEdits(`message-${message.id}`, Object.fromEntries(stored));
  const [errors, setErrors] = useState<FieldErrors>({});
  /** Holds the text that was last sent for each field, until the server confirms it. */
  const sent = useRef(new Map<FieldName, { text: string; hasFailed: boolean }>());

  async function saveField(
    name: FieldName,
    text: string,
    value: FieldValue,
    seen: FieldValue,
  ): Promise<void> {
    const earlier = sent.current.get(name);
    if (earlier?.text === text && !earlier.hasFailed) return;
    if (!earlier && value === stored.get(name)) return markSaved(name, text, value);
    const attempt = { text, hasFailed: false };
    sent.current.set(name, attempt);
    attempt.hasFailed = !(await sendChange(send, message, { [name]: value }, { [name]: seen }));
    if (attempt.hasFailed) return;
    if (sent.current.get(name) === attempt) sent.current.delete(name);
    markSaved(name, text, value);
  }

  /** @returns the mistakes that keep fields from being saved */
  function save(): FieldErrors {
    const found: Record<string, string> = {};
    for (const name of stored.keys()) {
      const edit = edits[name];
      if (!edit) continue;
      const { change, error } = parseField(message.id, name, edit.text);
      if (change) void saveField(name, edit.text, change[name] ?? null, edit.seen);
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
      noValidate: true,
      onBlur: save,
      // A form with two fields and no button is not submitted by Enter.
      onKeyDown: ({ key }) => key === 'Enter' && save(),
      onSubmit: (event) => event.preventDefault(),
    },
    field: (name) => ({
      name,
      error: errors[name],
      value: input(name).value,
      onChange(event) {
        input(name).onChange(event);
        setErrors({});
      },
    }),
    hasUnsavedEdits,
    saveNow: save,
  };
}
