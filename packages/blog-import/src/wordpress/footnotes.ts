import { Fields } from '../fields';

const reference = /data-fn="([^"]*)"/g;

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
  const references = new Set(Array.from(stored.matchAll(reference), ([, id]) => id));
  const used = parseFootnotes(json).filter((note) => references.delete(note.text('id') ?? ''));
  const numbers = new Map(used.map((note, at) => [note.text('id') ?? '', at + 1]));
  const html = stored.replace(reference, (_mark, id: string) => `data-fn="${numbers.get(id) ?? id}"`);
  const notes = used.map((note) => note.text('content') ?? '');
  return { html: html.replace(/<!-- wp:footnotes (\{[^<>]*\} )?\/-->/, ''), notes };
}
