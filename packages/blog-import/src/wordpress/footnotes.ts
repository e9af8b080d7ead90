import { Fields } from '../fields';

function parseFootnotes(json: string): Fields[] {
  try {
    return new Fields({ notes: JSON.parse(json) as unknown }).rows('notes');
  } catch {
    return [];
  }
}

/**
 * The block editor keeps a post's footnotes beside its text, as JSON. One whose reference is not in the text stays out.
 * @returns the HTML with its references numbered, and the HTML of each note
 */
export function extractFootnotes(stored: string, json = ''): { html: string; notes: string[] } {
  let html = stored;
  const notes: string[] = [];
  for (const note of parseFootnotes(json)) {
    const reference = `data-fn="${note.text('id') ?? ''}"`;
    if (html.includes(reference))
      html = html.replaceAll(reference, `data-fn="${notes.push(note.text('content') ?? '')}"`);
  }
  return { html: html.replace(/<!-- wp:footnotes (\{[^<>]*\} )?\/-->/, ''), notes };
}
