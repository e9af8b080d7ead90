import { htmlToMarkdown } from '../content/html-to-markdown';
import { Fields } from '../fields';

function parseFootnotes(json: string): Fields[] {
  try {
    return new Fields({ notes: JSON.parse(json) as unknown }).rows('notes');
  } catch {
    return [];
  }
}

/**
 * The block editor keeps a post's footnotes beside its text, as JSON.
 * @returns the HTML with its references numbered, and the notes as Markdown to follow it
 */
export function extractFootnotes(stored: string, json = ''): { html: string; notes: string } {
  let html = stored;
  let notes = '';
  for (const [at, note] of parseFootnotes(json).entries()) {
    html = html.replaceAll(`data-fn="${note.text('id') ?? ''}"`, `data-fn="${at + 1}"`);
    notes += `\n\n[^${at + 1}]: ${htmlToMarkdown(note.text('content') ?? '').replaceAll('\n', '\n    ')}`;
  }
  return { html: notes ? html.replace(/<!-- wp:footnotes (\{[^<>]*\} )?\/-->/, '') : html, notes };
}
