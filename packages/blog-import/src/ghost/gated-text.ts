import { applyEdits, type Edit } from '../content/edits';
import { findElements } from '../content/html-elements';
import { maskHtmlCode } from '../content/markdown-code';
import type { Report } from '../lines';

/** Ghost's export holds every card, and marks those that not everyone was shown. One that never ends takes the rest. */
const gatedBlock = /<!--\s*kg-gated-block:begin\b([^]*?)(?:-->|$)[^]*?(?:<!--\s*kg-gated-block:end\s*-->|$)/g;

/** Leaves out what a visitor who was not signed in did not see. The report does not quote it. */
export function removeGatedText(html: string, report: Report): string {
  const ungated = html.replace(gatedBlock, (block, rule: string) => {
    if (/\bnonMember:\s*"?true\b/.test(rule)) return block;
    report('A card for members only stays out.', 'kg-gated-block:begin');
    return '';
  });
  const edits: Edit[] = [];
  for (const { attributes, start, end } of findElements(maskHtmlCode(ungated))) {
    const classes = attributes.get('class') ?? '';
    const isForMail = attributes.has('data-gh-segment');
    if (isForMail) report('A card that was only sent by mail stays out.', 'data-gh-segment');
    if (isForMail || /\bkg-signup-card\b/.test(classes)) edits.push({ start, end, text: '' });
  }
  return applyEdits(ungated, edits);
}
