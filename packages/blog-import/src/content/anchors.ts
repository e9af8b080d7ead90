import { percentDecode } from '@postern/contracts/site-paths';
import { toHeadingAnchor } from '@postern/markdown/heading-anchor';
import { applyEdits, type Edit } from './edits';
import { findElements, isExploit } from './html-elements';
import { decodeEntities, escapeHtml } from './markdown-code';

export function toAnchor(id: string): string {
  return `<a id="${escapeHtml(id.replace(/\s/g, encodeURIComponent))}"></a>`;
}

/** An anchor cannot stand inside these, so it goes before them. */
const takesAnchorBefore = /^(a|dl|hr|img|ol|table|ul)$/;
const takesNoAnchor = /^(details|t(body|foot|head|r))$/;

/**
 * Gives an empty anchor, which this site keeps, to each element that a link may lead to: one that the post links to,
 * and any heading or named anchor, to which another site may link.
 * @param mask masks the code in the text
 */
export function addAnchors(text: string, mask: (text: string) => string): string {
  if (!/\s(id|name)\s*=/i.test(text)) return text;
  const linked = new Set([...text.matchAll(/#([^\s"'<>()#]+)/g)].map(([, id = '']) => percentDecode(id)));
  const edits: Edit[] = [];
  for (const element of findElements(mask(text))) {
    const { name, attributes, open, close } = element;
    const id = attributes.get('id') || (name === 'a' ? attributes.get('name') : '');
    if (!id || !open || takesNoAnchor.test(name) || isExploit(element)) continue;
    const inside = text.slice(open.end, close?.start ?? open.end);
    if (name === 'a' && !attributes.has('href')) {
      edits.push({ ...open, text: toAnchor(id) }, ...(close ? [{ ...close, text: '' }] : []));
      continue;
    }
    const isWanted = /^h\d$/.test(name)
      ? percentDecode(id) !== toHeadingAnchor(decodeEntities(inside.replace(/<[^<>]*>/g, '')).trim())
      : linked.has(id);
    if (!isWanted) continue;
    const at = takesAnchorBefore.test(name) ? open.start : open.end;
    const endsParagraph = at === open.start && name !== 'a' && name !== 'img';
    edits.push({ start: at, end: at, text: toAnchor(id) + (endsParagraph ? '\n\n' : '') });
  }
  return applyEdits(text, edits);
}
