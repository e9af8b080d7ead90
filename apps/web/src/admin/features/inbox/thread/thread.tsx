import { formatFileSize } from '@postern/contracts/attachments';
import type { MessageWithHistory } from '@postern/contracts/inbox';
import { splitQuotes } from '@postern/contracts/quoted-text';
import { threadApiPaths, withId, type Attachment, type ThreadEntry } from '@postern/contracts/thread';
import { Paperclip } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button';
import { button } from '../../../../ui/button.css';
import { classes } from '../../../../ui/classes';
import { stack } from '../../../../ui/layout.css';
import { tag } from '../../../../ui/tag.css';
import * as text from '../../../../ui/text.css';
import { Byline } from '../../../shared/byline';
import { capitalize } from '../../../shared/format';
import { textActions } from '../../../shared/page.css';
import { trpc } from '../../../shared/trpc';
import * as styles from './thread.css';

const stateTones = { waiting: 'caution', sent: 'success', failed: 'danger' } as const;

function Text({ children, isMail }: { children: string; isMail: boolean }): ReactNode {
  const passages = isMail ? splitQuotes(children) : [{ text: children, isQuoted: false }];
  return passages.map((passage, index) =>
    passage.isQuoted ? (
      <details key={index}>
        <summary className={styles.disclosure}>Quoted text</summary>
        <p dir="auto" className={classes(text.verbatim, text.note)}>
          {passage.text.trim()}
        </p>
      </details>
    ) : (
      <p key={index} dir="auto" className={text.verbatim}>
        {isMail ? passage.text.trim() : passage.text}
      </p>
    ),
  );
}

interface FilesProps {
  readonly files: readonly Attachment[];
  /** A sealed report's files are saved by this function, in place of the plain download. */
  readonly saveFile?: (file: Attachment) => void;
}

function Files({ files, saveFile }: FilesProps): ReactNode {
  if (files.length === 0) return null;
  return (
    <ul aria-label="Files">
      {files.map((file) => (
        <li key={file.id} className={styles.entryHeader}>
          <a
            href={withId(threadApiPaths.file, file.id)}
            download
            onClick={(event) => {
              if (saveFile) event.preventDefault();
              saveFile?.(file);
            }}
            className={classes(button.text, styles.fileLink)}
          >
            <Paperclip size={16} />
            <bdi>{file.name}</bdi>
          </a>
          <span className={text.note}>{formatFileSize(file.size)}</span>
        </li>
      ))}
    </ul>
  );
}

function Entry({ id, entry, ...files }: FilesProps & { id: number; entry: ThreadEntry }): ReactNode {
  const { direction, address, cc, state, error } = entry;
  const retry = trpc.inbox.retryReply.useMutation();
  const cancel = trpc.inbox.cancelReply.useMutation();
  return (
    <li className={styles.entry[direction]}>
      <div>
        <p className={styles.entryHeader}>
          <strong>{direction === 'out' ? 'Reply' : 'Answer'}</strong>
          {state && <span className={tag[stateTones[state]]}>{capitalize(state)}</span>}
          {entry.isAutomatic && <span className={tag.plain}>Automatic</span>}
          <Byline time={entry.date} personId={entry.personId} className={text.label} />
        </p>
        {address && (
          <p className={classes(text.note, text.verbatim)}>
            {`${direction === 'out' ? 'To' : 'From'} ${address}${cc.length > 0 ? `, Cc ${cc.join(', ')}` : ''}`}
          </p>
        )}
      </div>
      {error && <p className={classes(text.mono, text.verbatim)}>{error}</p>}
      {entry.canRetry && (
        <div className={textActions}>
          <Button look="secondary" isCompact onClick={() => retry.mutate({ id, entryId: entry.id })}>
            Try Again Now
          </Button>
          <Button look="text" onClick={() => cancel.mutate({ id, entryId: entry.id })}>
            Do Not Send
          </Button>
        </div>
      )}
      <Text isMail={direction === 'in' && address !== null}>{entry.text}</Text>
      <Files {...files} />
    </li>
  );
}

/** Shows the first message and all that followed. Mail is only ever text here, so it loads nothing. */
export function Thread({ message, thread, files, saveFile }: MessageWithHistory & FilesProps): ReactNode {
  const filesOf = (id: number | null): Attachment[] => files.filter(({ entryId }) => entryId === id);
  const subject = message.kind === 'enquiry' ? message.subject : null;
  return (
    <ol aria-label="Thread" className={stack.normal}>
      <li className={styles.entry.in}>
        {subject && (
          <strong dir="auto" className={text.verbatim}>
            {subject}
          </strong>
        )}
        <Text isMail={subject !== null}>
          {message.kind === 'report' ? message.description : message.message}
        </Text>
        <Files files={filesOf(null)} saveFile={saveFile} />
      </li>
      {thread.map((entry) => (
        <Entry key={entry.id} id={message.id} entry={entry} files={filesOf(entry.id)} saveFile={saveFile} />
      ))}
    </ol>
  );
}
