import { noteSchema } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { discardDraft, readDraft } from '../../../../shared/drafts';
import { Button } from '../../../../ui/button';
import { Confirm } from '../../../../ui/confirm';
import { TextArea } from '../../../../ui/field';
import { textActions } from '../../../shared/page.css';
import { repeatOnceOptions, trpc } from '../../../shared/trpc';
import { useDraftForm } from '../../../shared/use-draft-form';
import { noteForm } from './thread.css';
import { noteDraftName } from './unsent-text';
import { useSubmitInView } from './use-submit-in-view';

interface NoteFormProps {
  readonly id: number;
  readonly isFocused: boolean;
  readonly onClose: () => void;
}

export function NoteForm({ id, isFocused, onClose }: NoteFormProps): ReactNode {
  const name = noteDraftName(id);
  const addNote = trpc.inbox.addNote.useMutation(repeatOnceOptions);
  const { props, field, isSending } = useDraftForm({
    name,
    schema: noteSchema,
    toInput: (values) => ({ ...values, id }),
    send: addNote.mutateAsync,
    // Words that were typed meanwhile keep the form open.
    onSent: () => readDraft(name) ?? onClose(),
  });
  useSubmitInView(props.ref);
  return (
    <form {...props} aria-label="Note" className={noteForm}>
      <TextArea
        {...field('text')}
        label="Private Note"
        hint="Only the firm sees this. It is never sent."
        rows={3}
        autoFocus={isFocused}
      />
      <div className={textActions}>
        <Button type="submit" look="secondary" isCompact disabled={isSending}>
          Add Note
        </Button>
        <Confirm
          look="text"
          label="Discard"
          question="Discard this note?"
          disabled={isSending}
          onConfirm={() => {
            discardDraft(name);
            onClose();
          }}
        >
          Its text is not kept.
        </Confirm>
      </div>
    </form>
  );
}
