import {
  chosenFilesField,
  describeMissingFiles,
  filesField,
  findMissingFiles,
  formatChosenFiles,
  formatFileSize,
  leaveOutFilesField,
  parseChosenFiles,
} from '@postern/contracts/attachments';
import { maxAttachments } from '@postern/contracts/limits';
import type { FormValues } from '@postern/contracts/submission';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Input, Toggle } from '../ui/field';
import * as styles from './file-field.css';
import { readFiles, readMissingFiles, writeFiles } from './form-checks';

interface FileFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly error: string | undefined;
  readonly readOnly: boolean;
  readonly autoFocus?: boolean;
  /** The share of the files that has been sent, from 0 to 1. It is shown while the field is read-only. */
  readonly progress: number;
  /** The server sends these back with a form that it refused. */
  readonly refusedValues?: FormValues;
}

interface Choice {
  readonly files: readonly File[];
  /** These names were chosen before the page was loaded, and have no file. */
  readonly missing: readonly string[];
}

/** Says whether `added` is the same file as `earlier`, or has replaced it on the disk. A name alone proves neither. */
async function isReplaced(earlier: File, added: File): Promise<boolean> {
  if (earlier.name !== added.name) return false;
  const read = async (file: Blob): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());
  try {
    await read(earlier.slice(0, 1));
  } catch {
    return true;
  }
  if (earlier.size !== added.size || added.size > maxAttachments.bytes) return false;
  const [before, after] = await Promise.all([read(earlier), read(added)]);
  return before.every((byte, index) => byte === after[index]);
}

function FileRow({
  name,
  note,
  action,
  ...button
}: {
  name: string;
  note: string;
  action: string;
  disabled: boolean;
  onClick: () => void;
}): ReactNode {
  return (
    <li className={styles.item}>
      <span>
        <bdi>{name}</bdi> <span className={styles.amount}>{note}</span>
      </span>
      <Button look="text" aria-label={`${action} ${name}`} {...button}>
        {action}
      </Button>
    </li>
  );
}

/**
 * A plain file input, which also works without JavaScript. With it, a second choice adds to the first. A hidden field
 * holds the chosen names, so that a draft or a refused form can ask for the files that it could not keep.
 */
export function FileField({
  label,
  hint,
  error,
  readOnly,
  autoFocus,
  progress,
  refusedValues,
}: FileFieldProps): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const namesRef = useRef<HTMLInputElement>(null);
  const refusedNames = refusedValues?.[chosenFilesField];
  // There is no choice until the page has hydrated.
  const [choice, setChoice] = useState<Choice>();
  const { files, missing } = choice ?? { files: [], missing: parseChosenFiles(refusedNames) };

  function readChoice(): Choice {
    const form = ref.current?.form ?? null;
    return { files: readFiles(form), missing: readMissingFiles(form) };
  }

  function choose(next: Choice): void {
    if (!ref.current || !namesRef.current) return;
    writeFiles(ref.current, next.files);
    namesRef.current.value = formatChosenFiles([...next.files.map(({ name }) => name), ...next.missing]);
    setChoice(next);
    ref.current.dispatchEvent(new Event('input', { bubbles: true }));
  }

  async function add(added: readonly File[]): Promise<void> {
    const addedNames = added.map(({ name }) => name);
    choose({ files: [...files, ...added], missing: findMissingFiles(missing, addedNames) });
    for (const earlier of files) {
      for (const file of added) {
        if (!(await isReplaced(earlier, file).catch(() => false))) continue;
        const now = readChoice();
        // The repeat did not bring a missing file of that name after all.
        const stillMissing = missing.includes(file.name) ? [file.name] : [];
        choose({
          files: now.files.filter((other) => other !== earlier),
          missing: [...now.missing, ...stillMissing],
        });
      }
    }
  }

  // Files may have been chosen before hydration, and the draft must then learn their names.
  const follow = useEffectEvent(() => {
    const now = readChoice();
    if (now.files.length > 0) choose(now);
    else setChoice(now);
  });
  useEffect(() => {
    const form = ref.current?.form;
    const listening = new AbortController();
    // The form reports a change of its own when a draft fills or empties it.
    form?.addEventListener('change', ({ target }) => target === form && follow(), {
      signal: listening.signal,
    });
    form?.dispatchEvent(new Event('change'));
    return () => listening.abort();
  }, []);

  const missingMessage = describeMissingFiles(missing);
  return (
    <div>
      <input ref={namesRef} hidden name={chosenFilesField} defaultValue={refusedNames} autoComplete="off" />
      <Input
        ref={ref}
        type="file"
        name={filesField}
        multiple
        label={label}
        hint={hint}
        error={[...new Set([error, missingMessage])].join(' ').trim()}
        disabled={readOnly}
        autoFocus={autoFocus}
        className={styles.input}
        onChange={({ target }) => void add([...(target.files ?? [])])}
      />
      {!choice && missingMessage && (
        <div className={styles.leaveOut}>
          <Toggle name={leaveOutFilesField} label="Leave out what I have not chosen again" />
        </div>
      )}
      {choice && files.length + missing.length > 0 && (
        <ul className={styles.list}>
          {files.map((file, index) => (
            <FileRow
              key={index}
              name={file.name}
              note={formatFileSize(file.size)}
              action="Remove"
              disabled={readOnly}
              onClick={() => choose({ files: files.filter((other) => other !== file), missing })}
            />
          ))}
          {missing.map((name, index) => (
            <FileRow
              key={`missing ${index}`}
              name={name}
              note="not attached"
              action="Leave Out"
              disabled={readOnly}
              onClick={() => choose({ files, missing: findMissingFiles(missing, [name]) })}
            />
          ))}
          {readOnly && (
            <li className={styles.item}>
              <progress aria-label="Sending the files" value={progress} className={styles.progress} />
              <span className={styles.amount}>{Math.floor(100 * progress)}%</span>
            </li>
          )}
        </ul>
      )}
    </div>
  );
}
