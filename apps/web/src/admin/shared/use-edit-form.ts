import { useMutation } from '@tanstack/react-query';
import type { Schema } from '../../shared/form-checks';
import { dismissErrorToast } from '../../ui/toast-store';
import { pickFields, sendEdit, type FlatEdit } from './send-edit';
import { useFieldEdits, type FieldEdits, type FieldValue } from './use-field-edits';
import { useValidatedForm, type ValidatedForm } from './use-validated-form';

interface EditFormOptions<Fields> {
  /** The edits are kept under this name. */
  readonly name: string;
  readonly stored: Fields;
  readonly schema: Schema<Partial<Fields>>;
  /** Turns the form's text values into the schema's input. */
  readonly toInput?: (values: Record<string, string>) => unknown;
  /** Forms usually pass a mutation's `mutateAsync`, which reports its own errors. */
  readonly send: (edit: FlatEdit<Fields>) => Promise<unknown>;
  /** The callback runs only if the form is on screen when the send succeeds. */
  readonly onSaved?: () => void;
}

interface EditForm extends Pick<ValidatedForm, 'props'> {
  readonly field: (name: string) => ReturnType<ValidatedForm['field']> & ReturnType<FieldEdits['input']>;
  readonly isSending: boolean;
  /** Drops the edits, and then ends as a save does. */
  readonly close: () => void;
}

/** A validated form over stored values. It sends only the edited fields, with what each showed before. */
export function useEditForm<Fields extends Record<string, FieldValue>>({
  name,
  stored,
  schema,
  toInput,
  send,
  onSaved,
}: EditFormOptions<Fields>): EditForm {
  const { edits, input, markSaved, discard } = useFieldEdits(name, stored);
  const save = useMutation({
    async mutationFn(fields: Partial<Fields>) {
      const edited = Object.entries(edits);
      const seen = Object.fromEntries(edited.map(([field, edit]) => [field, edit.seen])) as Partial<Fields>;
      await sendEdit<Fields, unknown>(
        name,
        { mine: pickFields(fields, edits), seen },
        ({ mine, ...earlier }) => send({ ...mine, ...earlier }),
      );
      for (const [field, { text }] of edited) markSaved(field, text, fields[field] ?? null);
    },
  });
  const { props, field } = useValidatedForm(
    schema,
    (fields) => {
      if (save.isPending) return;
      dismissErrorToast();
      save.mutate(fields, { onSuccess: onSaved });
    },
    toInput,
  );
  function close(): void {
    discard();
    onSaved?.();
  }
  return {
    props,
    field: (key) => ({ ...field(key), ...input(key) }),
    isSending: save.isPending,
    close,
  };
}
