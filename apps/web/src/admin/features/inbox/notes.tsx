import { noteSchema, type CaseFile } from '@postern/contracts/inbox';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { TextArea } from '../../../ui/field';
import * as text from '../../../ui/text.css';
import { trpc } from '../../shared/trpc';
import { Part } from '../../shared/section';
import { item, itemWords } from '../../shared/page.css';
import { useCheckedForm } from '../../shared/use-validated-form';
import { When } from '../../shared/timestamp';

/** By message. They outlast a visit to the login page, and go with the page at Log Out. */
const drafts = new Map<number, string>();

export function Notes({ message: { id }, notes }: CaseFile): ReactNode {
  const add = trpc.inbox.addNote.useMutation();
  const remove = trpc.inbox.removeNote.useMutation();
  const [draft, setDraft] = useState(drafts.get(id) ?? '');
  function type(words: string): void {
    drafts.set(id, words);
    setDraft(words);
  }
  const { props, field } = useCheckedForm(
    noteSchema,
    (note) => add.mutate(note, { onSuccess: () => type('') }),
    (values) => ({ ...values, id }),
  );
  return (
    <Part title="Notes">
      {notes.length > 0 && (
        <ul>
          {notes.map((note) => (
            <li key={note.id} className={item}>
              <div className={itemWords}>
                <When time={note.date} className={text.label} />
                <p dir="auto" className={text.verbatim}>
                  {note.text}
                </p>
              </div>
              <Confirm
                look="text"
                label="Remove"
                question="Remove this note?"
                onConfirm={() => remove.mutate({ id: note.id })}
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
          onChange={({ target }) => type(target.value)}
        />
        <Button type="submit" look="secondary" isCompact disabled={add.isPending}>
          Add Note
        </Button>
      </form>
    </Part>
  );
}

export function History({ message, history }: CaseFile): ReactNode {
  const arrival = message.kind === 'enquiry' && message.byPhone ? 'Entered after a phone call' : 'Received';
  return (
    <Part title="History">
      <ol>
        {[{ id: 0, date: message.date, text: arrival }, ...history].map((entry) => (
          <li key={entry.id} className={item}>
            <span className={itemWords}>{entry.text}</span>
            <When time={entry.date} className={text.label} />
          </li>
        ))}
      </ol>
    </Part>
  );
}
