export interface MarkdownImage {
  readonly alt: string;
  readonly path: string;
}

/** Turns a name such as "login-form.png" into "login form". */
export function suggestAltText(fileName: string): string {
  const withoutExtension = fileName.replace(/\.\w+$/, '');
  return withoutExtension.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() || 'image';
}

/** Adding an image leaves the caret in its alt text. So if the caret is inside an image, the next one goes after it. */
function findInsertPosition({ value, selectionEnd: caret }: HTMLTextAreaElement): number {
  const imageStart = value.lastIndexOf('![', caret);
  if (imageStart < 0 || imageStart >= caret) return caret;
  const image = /^!\[[^\]\n]*\]\([^)\n]*\)\n{0,2}/.exec(value.slice(imageStart))?.[0] ?? '';
  return Math.max(caret, imageStart + image.length);
}

/**
 * Inserts each image as a paragraph of its own, and selects the last alt text so that typing replaces it.
 * @param onChange receives the new text if the browser fires no input event for it
 */
export function insertImages(
  textArea: HTMLTextAreaElement,
  images: readonly MarkdownImage[],
  onChange: (content: string) => void,
): void {
  const lastImage = images.at(-1);
  if (!lastImage) return;
  const position = findInsertPosition(textArea);
  const startsParagraph = position === 0 || textArea.value.slice(0, position).endsWith('\n\n');
  const paragraphs = images.map(({ alt, path }) => `![${alt}](${path})\n\n`).join('');
  const markdown = startsParagraph ? paragraphs : `\n\n${paragraphs}`;

  textArea.focus();
  textArea.setSelectionRange(position, position);
  // `execCommand` is deprecated, but it is the only way to insert text that Undo can take back.
  // `execCommand` writes to whichever element has the focus, and a hidden text area cannot take the focus.
  const wasInserted =
    document.activeElement === textArea && document.execCommand('insertText', false, markdown);
  if (!wasInserted) {
    textArea.setRangeText(markdown, position, position);
    onChange(textArea.value);
  }

  const altStart = position + markdown.lastIndexOf('![') + '!['.length;
  textArea.setSelectionRange(altStart, altStart + lastImage.alt.length);
}
