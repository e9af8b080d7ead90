import type { RefObject } from 'react';
import type { Schema } from '../../shared/form-checks';
import { useDraft } from '../../shared/use-draft';
import { useValidatedForm, type ValidatedForm } from './use-validated-form';

interface DraftFormOptions<Fields> {
  /** The draft is stored under this name. */
  readonly name: string;
  readonly schema: Schema<Fields>;
  /** Turns the form's text values into the schema's input. */
  readonly toInput?: (values: Record<string, string>) => unknown;
  /** Forms usually pass a mutation's `mutateAsync`. The server must store a repeated key and text only once. */
  readonly send: (input: Fields & { idempotencyKey: string }) => Promise<unknown>;
  /** The callback runs only if the form is on screen when the send succeeds. */
  readonly onSent?: () => void;
}

interface DraftForm extends ValidatedForm {
  readonly props: ValidatedForm['props'] & { readonly ref: RefObject<HTMLFormElement | null> };
  readonly isSending: boolean;
}

/** A validated form whose uncontrolled inputs keep their text as a draft until it is stored. */
export function useDraftForm<Fields>({
  name,
  schema,
  toInput,
  send,
  onSent,
}: DraftFormOptions<Fields>): DraftForm {
  const draft = useDraft(name, { onSent });
  const { props, field } = useValidatedForm(
    schema,
    (fields) => draft.send(({ idempotencyKey }) => send({ ...fields, idempotencyKey })),
    toInput,
  );
  return { props: { ...props, ref: draft.ref }, field, isSending: draft.isSending };
}
