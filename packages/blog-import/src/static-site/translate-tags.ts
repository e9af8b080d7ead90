import { lineCounter, quoted, type Note } from '../lines';
import { maskCode, masked, maskHtmlCode } from '../content/markdown-code';

export interface Template {
  readonly text: string;
  readonly firstLine: number;
  readonly isHtml: boolean;
  readonly note: Note;
  /** The old URL of the post or page that a tag names. */
  urlOf(reference: string): Promise<string | undefined>;
}

export interface Tag {
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isInCode: boolean;
  /** What lies between this tag and the next match of `closing`, a global pattern. */
  upTo(closing: RegExp): { inner: string; end: number } | undefined;
}

/** Text to put in a tag's place, up to `end` when it takes more than the tag itself. */
export type Translation = string | { readonly text: string; readonly end: number } | undefined;

/** A tag that `translate` has nothing for stays as text, and is remarked on unless it is quoted as code. */
export async function translateTags(
  { text, firstLine, isHtml, note }: Template,
  pattern: RegExp,
  translate: (tag: Tag) => Promise<Translation>,
): Promise<string> {
  const lineAt = lineCounter(text, firstLine);
  const neverClosed = new Set<string>();
  let prose: string | undefined;
  let [result, done] = ['', 0];
  for (const { 0: tag, index: start } of text.matchAll(pattern)) {
    if (start < done) continue;
    prose ??= isHtml ? maskHtmlCode(text) : maskCode(text);
    const end = start + tag.length;
    const isInCode = prose[start] === masked;
    const upTo: Tag['upTo'] = (closing) => {
      closing.lastIndex = end;
      const match = neverClosed.has(closing.source) ? null : closing.exec(text);
      if (match) return { inner: text.slice(end, match.index), end: closing.lastIndex };
      neverClosed.add(closing.source);
      return undefined;
    };
    const translation = await translate({ text: tag, start, end, isInCode, upTo });
    if (translation === undefined) {
      if (!isInCode) note(`${quoted(tag)} cannot be translated and stays as text.`, lineAt(start));
      continue;
    }
    const replacement = typeof translation === 'string' ? { text: translation, end } : translation;
    result += text.slice(done, start) + replacement.text;
    done = replacement.end;
  }
  return result + text.slice(done);
}
