import { createElement, type ParsedElement } from './tree-builder';

interface Footnote {
  readonly number: number;
  readonly item: ParsedElement;
  readonly backLinks: ParsedElement[];
  isDefined: boolean;
}

/** Numbers a post's footnotes in order of first use, and links each reference and its note both ways. */
export class Footnotes {
  private readonly notes = new Map<string, Footnote>();

  /** @param labels the label of every footnote reference in the post, in order */
  constructor(labels: string[]) {
    for (const label of new Set(labels)) {
      const number = this.notes.size + 1;
      this.notes.set(label, {
        number,
        item: createElement('li', { id: `fn-${number}` }),
        backLinks: [],
        isDefined: false,
      });
    }
  }

  /** Returns a link to the note, and gives the note a link back to this reference. */
  addReference(label: string): ParsedElement | string {
    const note = this.notes.get(label);
    if (!note) return `[^${label}]`;
    const { number, backLinks } = note;
    const referenceNumber = backLinks.length === 0 ? `${number}` : `${number}-${backLinks.length + 1}`;
    const id = `fnref-${referenceNumber}`;
    const backLinkAttributes = {
      href: `#${id}`,
      class: 'footnote-backref',
      'aria-label': `Back to reference ${referenceNumber}`,
    };
    // The variation selector keeps iOS from drawing the arrow as an emoji.
    backLinks.push(createElement('a', backLinkAttributes, ['↩\uFE0E']));
    return createElement('a', { href: `#fn-${number}`, id, 'aria-label': `Footnote ${number}` }, [
      `${number}`,
    ]);
  }

  /** Returns the list item for the note's text, or undefined if the note is unused or already defined. */
  startDefinition(label: string): ParsedElement | undefined {
    const note = this.notes.get(label);
    if (!note || note.isDefined) return undefined;
    note.isDefined = true;
    return note.item;
  }

  toSection(): ParsedElement | undefined {
    if (this.notes.size === 0) return undefined;
    const items = [...this.notes.values()].map(({ item, backLinks }) => {
      const last = item.children.at(-1);
      const end = typeof last === 'object' && last.tag === 'p' && !last.source ? last : item;
      for (const backLink of backLinks) end.children.push(' ', backLink);
      return item;
    });
    return createElement('section', { class: 'footnotes', 'aria-label': 'Footnotes' }, [
      createElement('ol', {}, items),
    ]);
  }
}
