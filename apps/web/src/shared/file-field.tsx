import { filesField, formatFileSize } from '@postern/contracts/attachments';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/button';
import { Input } from '../ui/field';
import * as styles from './file-field.css';

interface FileFieldProps {
  readonly label: string;
  readonly hint?: string;
  readonly error: string | undefined;
  readonly readOnly: boolean;
  readonly autoFocus?: boolean;
  /** The share of the files that has been sent, from 0 to 1. It is shown while the field is read-only. */
  readonly progress: number;
}

/** A plain file input, which also works without JavaScript. With it, a second choice adds to the first. */
export function FileField({ label, hint, error, readOnly, autoFocus, progress }: FileFieldProps): ReactNode {
  const ref = useRef<HTMLInputElement>(null);
  const [files, setFiles] = useState<readonly File[]>([]);
  useEffect(() => {
    const input = ref.current;
    // The form reports a change of its own when it is emptied after sending.
    const follow = ({ target }: { target: unknown }): void => {
      if (target !== input) setFiles([...(input?.files ?? [])]);
    };
    follow({ target: null });
    input?.form?.addEventListener('change', follow);
    return () => input?.form?.removeEventListener('change', follow);
  }, []);

  function choose(chosen: readonly File[]): void {
    const list = new DataTransfer();
    for (const file of chosen) list.items.add(file);
    if (ref.current) ref.current.files = list.files;
    setFiles(chosen);
    ref.current?.dispatchEvent(new Event('input', { bubbles: true }));
  }

  return (
    <div>
      <Input
        ref={ref}
        type="file"
        name={filesField}
        multiple
        label={label}
        hint={hint}
        error={error}
        disabled={readOnly}
        autoFocus={autoFocus}
        className={styles.input}
        onChange={({ target }) => {
          const added = [...(target.files ?? [])];
          choose([...files.filter(({ name }) => !added.some((file) => file.name === name)), ...added]);
        }}
      />
      {files.length > 0 && (
        <ul className={styles.list}>
          {files.map((file) => (
            <li key={file.name} className={styles.item}>
              <span>
                <bdi>{file.name}</bdi> <span className={styles.amount}>{formatFileSize(file.size)}</span>
              </span>
              <Button
                look="text"
                aria-label={`Remove ${file.name}`}
                disabled={readOnly}
                onClick={() => choose(files.filter((other) => other !== file))}
              >
                Remove
              </Button>
            </li>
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
