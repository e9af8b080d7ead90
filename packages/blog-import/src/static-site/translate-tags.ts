import { applyEdits, endOf, type Edit } from '../content/edits';
import { escapeHtml, maskCharacter, maskCode, maskHtmlCode } from '../content/markdown-code';
import { createLineCounter, quoteForReport, type AddNote } from '../lines';

export interface Template {
  readonly text: string;
  readonly firstLine: number;
  readonly isHtml: boolean;
  readonly note: AddNote;
  /** Returns the old URL of the post or page that a tag names. */
  findOldUrl(reference: string): Promise<string | undefined>;
}

export interface Tag {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isInCode: boolean;
  /** Returns the text between this tag and the next match of `closing`, which must be a global pattern. */
  readUntil(closing: RegExp): { inner: string; end: number } | undefined;
  /** Finds where this tag's block ends, past the blocks nested in it. `tags` captures a group in an end tag only. */
  findBlockEnd(tags: RegExp): number | undefined;
}

/** A translation replaces the tag, or everything from the tag up to `end`. */
export type Translation =
  string | { readonly text: string; readonly end: number; readonly note?: string } | undefined;

/** Leaves out all from a tag to the end of its block. A block that is never closed runs to the end of the post. */
export function leaveOut(tag: Tag, tags: RegExp): Translation {
  const note = `What follows ${quoteForReport(tag.text.replace(/(?<!\s)\s+["'`].*(?=[>%]\}\}$)/s, ' '))} may not have been public, and stays out.`;
  return { text: '', end: tag.findBlockEnd(tags) ?? Infinity, note };
}

export function toLink(url: string): string {
  return `<a href="${escapeHtml(url)}">${escapeHtml(url)}</a>`;
}

/** Replaces each tag with its translation. A tag without one stays as text, and is reported unless it is in code. */
export async function translateTags(
  { text, firstLine, isHtml, note }: Template,
  pattern: RegExp,
  translate: (tag: Tag) => Promise<Translation>,
): Promise<string> {
  const lineAt = createLineCounter(text, firstLine);
  const neverClosed = new Set<string>();
  let prose: string | undefined;
  const edits: Edit[] = [];
  for (const { 0: tag, index: start } of text.matchAll(pattern)) {
    if (start < endOf(edits)) continue;
    prose ??= isHtml ? maskHtmlCode(text) : maskCode(text);
    const end = start + tag.length;
    const isInCode = prose[start] === maskCharacter;
    const readUntil: Tag['readUntil'] = (closing) => {
      closing.lastIndex = end;
      const match = neverClosed.has(closing.source) ? null : closing.exec(text);
      if (match) return { inner: text.slice(end, match.index), end: closing.lastIndex };
      neverClosed.add(closing.source);
      return undefined;
    };
    const findBlockEnd: Tag['findBlockEnd'] = (tags) => {
      tags.lastIndex = end;
      let depth = 1;
      for (const match of text.matchAll(tags)) {
        depth += match[1] ? -1 : 1;
        if (depth === 0) return match.index + match[0].length;
      }
      return undefined;
    };
    const translation = await translate({ text: tag, start, end, isInCode, readUntil, findBlockEnd });
    if (translation === undefined) {
      if (!isInCode) note(`${quoteForReport(tag)} cannot be translated and stays as text.`, lineAt(start));
      continue;
    }
    const replacement = typeof translation === 'string' ? { text: translation, end } : translation;
    if (typeof translation === 'object' && translation.note) note(translation.note, lineAt(start));
    edits.push({ start, end: replacement.end, text: replacement.text });
  }
  return applyEdits(text, edits);
}
