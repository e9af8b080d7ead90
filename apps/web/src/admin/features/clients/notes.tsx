import type { ClientDetails } from '@postern/contracts/clients';
import { noteSchema } from '@postern/contracts/inbox';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import { Confirm } from '../../../ui/confirm';
import { TextArea } from '../../../ui/field';
import * as text from '../../../ui/text.css';
import { Byline } from '../../shared/byline';
import { ListRow } from '../../shared/list-row';
import { Section } from '../../shared/section';
import { repeatOnceOptions, trpc } from '../../shared/trpc';
import { useDraftForm } from '../../shared/use-draft-form';
import { useMay, useMe } from '../../shared/use-me';

export const noteDraftName = (id: number): string => `client-note-${id}`;

export function Notes({ id, notes }: Pick<ClientDetails, 'id' | 'notes'>): ReactNode {
  const me = useMe();
  const mayRemoveAny = useMay('erasure');
  const add = trpc.clients.addNote.useMutation(repeatOnceOptions);
  const remove = trpc.clients.removeNote.useMutation();
  const { props, field, isSending } = useDraftForm({
    name: noteDraftName(id),
    schema: noteSchema,
    toInput: (values) => ({ ...values, id }),
    send: add.mutateAsync,
  });
  return (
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
                    onConfirm={() => remove.mutate({ id: note.id })}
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
        <TextArea {...field('text')} label="Private Note" rows={3} />
        <Button type="submit" look="secondary" isCompact disabled={isSending}>
          Add Note
        </Button>
      </form>
    </Section>
  );
}
