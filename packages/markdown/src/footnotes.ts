import { draft, type Draft } from './tree-builder';

interface Note {
  readonly number: number;
  readonly item: Draft;
  readonly backLinks: Draft[];
  defined: boolean;
}

export class Footnotes {
  private readonly notes = new Map<string, Note>();

  /** Takes the label of every reference in the post, in order. */
  constructor(labels: string[]) {
    for (const label of new Set(labels)) {
      const number = this.notes.size + 1;
      this.notes.set(label, {
        number,
        item: draft('li', { id: `fn-${number}` }),
        backLinks: [],
        defined: false,
      });
    }
  }

  /** The link to a note. Each call gives the note one more link back. */
  refer(label: string): Draft | string {
    const note = this.notes.get(label);
    if (!note) return `[^${label}]`;
    const { number, backLinks } = note;
    const place = backLinks.length === 0 ? `${number}` : `${number}-${backLinks.length + 1}`;
    const id = `fnref-${place}`;
    const back = { href: `#${id}`, class: 'footnote-backref', 'aria-label': `Back to reference ${place}` };
    // The variation selector keeps iOS from drawing the arrow as an emoji.
    backLinks.push(draft('a', back, ['↩\uFE0E']));
    return draft('a', { href: `#fn-${number}`, id, 'aria-label': `Footnote ${number}` }, [`${number}`]);
  }

  /** The list item to fill, unless nothing refers to this label or it already has its note. */
  define(label: string): Draft | undefined {
    const note = this.notes.get(label);
    if (!note || note.defined) return undefined;
    note.defined = true;
    return note.item;
  }

  section(): Draft | undefined {
    if (this.notes.size === 0) return undefined;
    const items = [...this.notes.values()].map(({ item, backLinks }) => {
      const last = item.children.at(-1);
      const end = typeof last === 'object' && last.tag === 'p' && !last.source ? last : item;
      for (const backLink of backLinks) end.children.push(' ', backLink);
      return item;
    });
    return draft('section', { class: 'footnotes', 'aria-label': 'Footnotes' }, [draft('ol', {}, items)]);
  }
}
