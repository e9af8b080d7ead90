import { noteSchema, type MessageWithHistory } from '@postern/contracts/inbox';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { TextArea } from '../../../ui/field';
import * as text from '../../../ui/text.css';
import { itemText, listItem } from '../../shared/page.css';
import { Section } from '../../shared/section';
import { Timestamp } from '../../shared/timestamp';
import { trpc } from '../../shared/trpc';
import { useValidatedForm } from '../../shared/use-validated-form';

/** Unsent notes are kept here by message id. They survive signing in again, and Log Out clears them by reloading the page. */
const drafts = new Map<number, string>();

export function Notes({ message: { id }, notes }: MessageWithHistory): ReactNode {
  const addNote = trpc.inbox.addNote.useMutation();
  const removeNote = trpc.inbox.removeNote.useMutation();
  const [draft, setDraft] = useState(drafts.get(id) ?? '');
  function updateDraft(value: string): void {
    drafts.set(id, value);
    setDraft(value);
  }
  const { props, field } = useValidatedForm(
    noteSchema,
    (note) => addNote.mutate(note, { onSuccess: () => updateDraft('') }),
    (values) => ({ ...values, id }),
  );
  return (
    <Section title="Notes">
      {notes.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li key={note.id} className={listItem}>
              <div className={itemText}>
                <Timestamp time={note.date} className={text.label} />
                <p dir="auto" className={text.verbatim}>
                  {note.text}
                </p>
              </div>
              <Confirm
                look="text"
                label="Remove"
                question="Remove this note?"
                onConfirm={() => removeNote.mutate({ id: note.id })}
              >
                It cannot be brought back.
              </Confirm>
            </li>
          ))}
        </ul>
      )}
      <form {...props}>
        <TextArea
          {...field('text')}
          label="Private Note"
          rows={3}
          value={draft}
          onChange={({ target }) => updateDraft(target.value)}
        />
        <Button type="submit" look="secondary" isCompact disabled={addNote.isPending}>
          Add Note
        </Button>
      </form>
    </Section>
  );
}
