import type { ReactNode } from 'react';
import { Confirm } from '../../../../ui/confirm';
import { tag } from '../../../../ui/tag.css';
import * as text from '../../../../ui/text.css';
import { Timestamp } from '../../../shared/timestamp';
import { trpc } from '../../../shared/trpc';
import { useMay, useMe, usePersonName } from '../../../shared/use-me';
import * as styles from './thread.css';
import type { Line } from './timeline';

export function NoteCard({ id, date, personId, text: words }: Line): ReactNode {
  const me = useMe();
  const mayRemove = useMay('erasure') || personId === me.id;
  const author = usePersonName()(personId);
  const remove = trpc.inbox.removeNote.useMutation();
  return (
    <li className={styles.entry.note}>
      <div className={styles.entryTop}>
        <p className={styles.entryHeader}>
          {author && <strong dir="auto">{author}</strong>}
          <span className={tag.caution}>Note</span>
          <Timestamp time={date} className={text.label} />
        </p>
        {mayRemove && (
          <div className={styles.cornerAction}>
            <Confirm
              look="text"
              label="Remove"
              question="Remove this note?"
              onConfirm={() => remove.mutate({ id })}
            >
              It cannot be brought back.
            </Confirm>
          </div>
        )}
      </div>
      <p dir="auto" className={text.verbatim}>
        {words}
      </p>
    </li>
  );
}
