import { findLineStarts } from '../lines';
import { applyEdits, type Edit } from './edits';
import { maskCharacter, maskCode, parseBlocks } from './markdown-code';

/** Ends each line of a paragraph with a line break, for a blog that showed its lines as they were typed. */
export function addHardBreaks(markdown: string): string {
  const starts = findLineStarts(markdown);
  const prose = maskCode(markdown);
  const edits: Edit[] = [];
  for (const { type, map } of parseBlocks(markdown)) {
    if (type !== 'paragraph_open' || !map) continue;
    for (const start of starts.slice(map[0] + 1, map[1])) {
      const at = start - 1;
      const hasBreak = /( {2}|\\|<br ?\/?>)$/i.test(markdown.slice(Math.max(0, at - 6), at));
      const isFootnote = markdown.startsWith('[^', start);
      if (prose[at] !== maskCharacter && !hasBreak && !isFootnote)
        edits.push({ start: at, end: at, text: '  ' });
    }
  }
  return applyEdits(markdown, edits);
}
