import { imageUploadPath } from '@postern/contracts/media';
import { useState, type ReactNode, type RefObject, type SyntheticEvent } from 'react';
import { TextArea } from '../../../../ui/field';
import { row } from '../../../../ui/layout.css';
import { note } from '../../../../ui/text.css';
import { FileButton } from '../../../shared/file-button';
import { showUploadError, uploadImage } from '../../../shared/upload-image';
import { useUnloadWarning } from '../../../shared/use-unload-warning';
import { source } from '../post/editor.css';
import { insertImages, suggestAltText, type MarkdownImage } from './insert-images';

export interface SourcePaneProps {
  readonly postId: number;
  readonly sourceRef: RefObject<HTMLTextAreaElement | null>;
  readonly content: string;
  readonly error: string | undefined;
  readonly onChange: (content: string) => void;
}

export function SourcePane({ postId, sourceRef, content, error, onChange }: SourcePaneProps): ReactNode {
  const [pendingUploads, setPendingUploads] = useState(0);
  useUnloadWarning(pendingUploads > 0);

  async function addImages(files: readonly File[]): Promise<void> {
    setPendingUploads((count) => count + 1);
    const images: MarkdownImage[] = [];
    for (const file of files) {
      const uploaded = await uploadImage(`${imageUploadPath}?post=${postId}`, file);
      if (uploaded) images.push({ alt: suggestAltText(file.name), path: uploaded.path });
    }
    setPendingUploads((count) => count - 1);
    if (sourceRef.current) insertImages(sourceRef.current, images, onChange);
    else if (images.length > 0) showUploadError('The image', 'The editor was closed before it arrived.');
  }

  function addTransferredImages(event: SyntheticEvent, { files }: DataTransfer): void {
    if (files.length === 0) return;
    event.preventDefault();
    void addImages([...files]);
  }

  return (
    <>
      <TextArea
        ref={sourceRef}
        label="Content"
        error={error}
        value={content}
        className={source}
        onChange={({ target }) => onChange(target.value)}
        onPaste={(event) => {
          // A word processor also puts a picture of the copied text on the clipboard, which must not be uploaded.
          const isRichText = event.clipboardData.types.includes('text/rtf');
          if (!isRichText) addTransferredImages(event, event.clipboardData);
        }}
        onDrop={(event) => addTransferredImages(event, event.dataTransfer)}
      />
      <div className={row}>
        <FileButton look="secondary" accept="image/*" multiple onFiles={(files) => void addImages(files)}>
          Add Image
        </FileButton>
        <p role="status" className={note}>
          {pendingUploads > 0 ? 'Adding the image...' : 'Markdown. Paste or drop an image.'}
        </p>
      </div>
    </>
  );
}
