import { imageUploadPath, type StoredImage } from '@postern/contracts/media';
import { maxImage } from '@postern/contracts/limits';
import { useRef, useState, type ReactNode, type RefObject, type SyntheticEvent } from 'react';
import { request, serverMessage } from '../../../shared/request';
import { Button } from '../../../ui/button';
import { TextArea } from '../../../ui/field';
import { row } from '../../../ui/layout.css';
import { note } from '../../../ui/text.css';
import { showToast } from '../../../ui/toaster';
import { source } from './editor.css';

interface SourcePaneProps {
  readonly area: RefObject<HTMLTextAreaElement | null>;
  readonly content: string;
  readonly error: string | undefined;
  readonly onChange: (content: string) => void;
}

async function upload(file: File): Promise<StoredImage | undefined> {
  let cause = 'The image must be at most 20 MB.';
  try {
    if (file.size <= maxImage.bytes)
      return (await (await request('POST', imageUploadPath, file)).json()) as StoredImage;
  } catch (error) {
    cause = serverMessage(error) ?? 'The server could not be reached.';
  }
  showToast({ variant: 'destructive', title: `${file.name} was not added`, description: cause });
  return undefined;
}

/** The caret, or the end of the image that it is in: adding one leaves it in the alt text. */
function placeFor({ value, selectionEnd: caret }: HTMLTextAreaElement): number {
  const start = value.lastIndexOf('![', caret);
  const image = /^!\[[^\]\n]*\]\([^)\n]*\)\n{0,2}/.exec(value.slice(start))?.[0] ?? '';
  return start >= 0 && start < caret ? Math.max(caret, start + image.length) : caret;
}

export function SourcePane({ area, content, error, onChange }: SourcePaneProps): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [uploads, setUploads] = useState(0);

  /** Leaves the last alt text selected, so that typing replaces it. */
  async function addImages(files: readonly File[]): Promise<void> {
    setUploads((count) => count + 1);
    const marks: [alt: string, path: string][] = [];
    for (const file of files) {
      const image = await upload(file);
      if (image)
        marks.push([
          file.name
            .replace(/\.\w+$/, '')
            .replace(/[^\p{L}\p{N}]+/gu, ' ')
            .trim() || 'image',
          image.path,
        ]);
    }
    setUploads((count) => count - 1);
    const [text, last] = [area.current, marks.at(-1)];
    if (!text || !last) return;
    const at = placeFor(text);
    const gap = at === 0 || text.value.slice(0, at).endsWith('\n\n') ? '' : '\n\n';
    const markdown = gap + marks.map(([alt, path]) => `![${alt}](${path})\n\n`).join('');
    text.focus();
    text.setSelectionRange(at, at);
    // Only the old command leaves a step that Undo can take back, and it writes to whatever has the focus.
    if (document.activeElement !== text || !document.execCommand('insertText', false, markdown)) {
      text.setRangeText(markdown, at, at);
      onChange(text.value);
    }
    const altAt = at + markdown.lastIndexOf('![') + 2;
    text.setSelectionRange(altAt, altAt + last[0].length);
  }

  function receive(event: SyntheticEvent, { files }: DataTransfer): void {
    if (files.length === 0) return;
    event.preventDefault();
    void addImages([...files]);
  }

  return (
    <>
      <TextArea
        ref={area}
        label="Content"
        error={error}
        value={content}
        className={source}
        onChange={({ target }) => onChange(target.value)}
        // A word processor puts a picture of the text on the clipboard too.
        onPaste={(event) =>
          event.clipboardData.types.includes('text/rtf') || receive(event, event.clipboardData)
        }
        onDrop={(event) => receive(event, event.dataTransfer)}
      />
      <div className={row}>
        <Button look="secondary" isCompact onClick={() => picker.current?.click()}>
          Add Image
        </Button>
        <p role="status" className={note}>
          {uploads > 0 ? 'Adding the image...' : 'Markdown. Paste or drop an image.'}
        </p>
        <input
          ref={picker}
          type="file"
          accept="image/*"
          multiple
          hidden
          onChange={({ target }) => {
            void addImages([...(target.files ?? [])]);
            target.value = '';
          }}
        />
      </div>
    </>
  );
}
