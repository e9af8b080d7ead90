import { noteSchema, type MessagePageData } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { Confirm } from '../../../../ui/confirm';
import { TextArea } from '../../../../ui/field';
import * as text from '../../../../ui/text.css';
import { Byline } from '../../../shared/byline';
import { ListRow } from '../../../shared/list-row';
import { Section } from '../../../shared/section';
import { trpc } from '../../../shared/trpc';
import { useDraftForm } from '../../../shared/use-draft-form';
import { useMay, useMe } from '../../../shared/use-me';
import { notes as notesBox } from './thread.css';
import { noteDraftName } from './unsent-text';

export function Notes({ message: { id }, notes }: MessagePageData): ReactNode {
  const me = useMe();
  const mayRemoveAny = useMay('erasure');
  const addNote = trpc.inbox.addNote.useMutation();
  const removeNote = trpc.inbox.removeNote.useMutation();
  const { props, field, isSending } = useDraftForm({
    name: noteDraftName(id),
    schema: noteSchema,
    toInput: (values) => ({ ...values, id }),
    send: addNote.mutateAsync,
  });
  return (
    <div className={notesBox}>
      <Section title="Notes">
        {notes.length > 0 && (
          <ul>
            {notes.map((note) => (
              <ListRow
                key={note.id}
                aside={
                  (mayRemoveAny || note.personId === me.id) && (
                    <Confirm
                      look="text"
                      label="Remove"
                      question="Remove this note?"
                      onConfirm={() => removeNote.mutate({ id: note.id })}
                    >
                      It cannot be brought back.
                    </Confirm>
                  )
                }
              >
                <Byline time={note.date} personId={note.personId} className={text.label} />
                <p dir="auto" className={text.verbatim}>
                  {note.text}
                </p>
              </ListRow>
            ))}
          </ul>
        )}
        <form {...props}>
          <TextArea
            {...field('text')}
            label="Private Note"
            hint="Only the firm sees this. It is never sent."
            rows={3}
          />
          <Button type="submit" look="secondary" isCompact disabled={isSending}>
            Add Note
          </Button>
        </form>
      </Section>
    </div>
  );
}
