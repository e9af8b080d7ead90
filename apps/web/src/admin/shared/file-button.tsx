import { useRef, type ComponentProps, type ReactNode } from 'react';
import { Button } from '../../ui/button';

interface FileButtonProps extends ComponentProps<typeof Button> {
  readonly accept?: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** This button opens the browser's file picker. */
export function FileButton({ accept, multiple, onFiles, ...rest }: FileButtonProps): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button isCompact {...rest} onClick={() => inputRef.current?.click()} />
      <input
        ref={inputRef}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Without this, choosing the same file again would fire no change event.
          target.value = '';
        }}
      />
    </>
  );
}
