// Picks the parts that hold a mail's words.
import { listLeaves, type Part } from './outline';
import { maxTextBytes, readPartText, type PartText } from './part-text';
import type { Reader } from './reader';

/** Apple Mail begins a new text after each file. */
const maxTexts = 50;
const maxPlaceholderLength = 600;

export interface Body {
  readonly texts: readonly PartText[];
  readonly files: readonly Part[];
  /** The mail has more texts than were read, or parts that could not be told apart. */
  readonly isIncomplete: boolean;
}

const isText = ({ type }: Part): boolean => /^text\/(?:plain|html)$/.test(type);
const isBroken = ({ type }: Part): boolean => type.startsWith('multipart/') || !type.includes('/');
const isBody = (part: Part): boolean => isBroken(part) || (isText(part) && !part.isAttachment && !part.name);
const join = (texts: readonly PartText[]): string => texts.map(({ text }) => text).join('\n');
const listWords = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Some programs put only a hint or the first words in the plain form. */
function isPlaceholder(plain: string, rich: string): boolean {
  const words = listWords(plain);
  const richWords = listWords(rich.slice(0, 20_000).replace(/\[\S{1,2000}\]/g, ''));
  if (richWords.length === 0) return false;
  const known = new Set(richWords);
  const isOtherText = words.filter((word) => known.has(word)).length <= 0.6 * words.length;
  if (isOtherText) return richWords.length >= words.length || /html|browser|plain|view|client/i.test(plain);
  return richWords.length > 1.5 * words.length + 5;
}

export async function readBody(root: Part, reader: Reader): Promise<Body> {
  let textCount = 0;
  let length = 0;
  let isIncomplete = false;

  async function readTexts(part: Part): Promise<PartText[]> {
    if (part.children.length === 0) {
      if (!isBody(part)) return [];
      const isPastLimit = ++textCount > maxTexts || length > maxTextBytes / 2;
      isIncomplete ||= isPastLimit || isBroken(part);
      if (isPastLimit) return [];
      const text = await readPartText(part, reader);
      length += text.text.length;
      return [text];
    }
    if (part.type === 'multipart/alternative') return readAlternatives(part.children);
    const texts: PartText[] = [];
    for (const child of part.children) texts.push(...(await readTexts(child)));
    return texts;
  }

  async function readAlternatives(forms: readonly Part[]): Promise<PartText[]> {
    const has = (type: string) => (form: Part) =>
      listLeaves(form).some((leaf) => leaf.type === type && isBody(leaf));
    const plainForm = forms.find(has('text/plain'));
    const richForm = forms.findLast(has('text/html'));
    const plain = plainForm ? await readTexts(plainForm) : [];
    if (!richForm || richForm === plainForm || join(plain).length > maxPlaceholderLength) return plain;
    const rich = await readTexts(richForm);
    return isPlaceholder(join(plain), join(rich)) ? rich : plain;
  }

  const texts = await readTexts(root);
  const files = listLeaves(root).filter((part) => !isBody(part));
  // Some programs give the body a file's name.
  const [first] = listLeaves(root);
  const isNamedBody = first && texts.length === 0 && isText(first) && (first === root || !first.isAttachment);
  if (!isNamedBody) return { texts, files, isIncomplete };
  const isOnlyBody = first === root && !first.isAttachment;
  return { texts: [await readPartText(first, reader)], files: isOnlyBody ? [] : files, isIncomplete };
}
