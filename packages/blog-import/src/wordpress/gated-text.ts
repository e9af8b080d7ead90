// WordPress itself restricts only whole posts. These are the marks of its membership plugins and of hidden blocks.
import { applyEdits, type Edit, type Span } from '../content/edits';
import { maskCharacter, maskHtmlCode } from '../content/markdown-code';
import { quoteForReport, type Report } from '../lines';
import type { WxrRecord } from './wxr';

/** The mark is how the gate begins, without its settings. */
type Gate = Span & { readonly mark: string };

/** These are gates even with no end tag, and then take the rest of the post. */
const pluginGate =
  /^(restrict|members?[_-](only|logged_in|access)|membership|mepr-(active|show|hide|rule)|s2if|wcm_restrict|wpmem_logged_in|pmpro_membership|swpm_protected|pms-restrict|um_(loggedin|show_content)|groups_member|content_control|passster|ppwp)$/i;
/** A shortcode or a block that wraps text, and has one of these in its name, is taken for a gate. */
const gateWord =
  /restrict|(?<!team[_/-]?)member|protect|paywall|subscriber|private|logged[_-]?in|premium(?!-content\/(container|logged-out|login|buttons))|locker/i;
/** In brackets, these can also be plain words. */
const wordGate =
  /^(access|hidden|hide|is_user_logged_in|logged[_-]?in|members?|password|premium|private|protected)$/i;
const blockMark = /<!-- (\/?)wp:([\w/-]+) (\{(?:(?!<!-- \/?wp:)[^])*?\} )?(\/?)-->/g;

function* findGatedShortcodes(html: string): Generator<Gate> {
  const prose = maskHtmlCode(html);
  const open = new Map<string, number[]>();
  for (const { 0: tag, 1: closes, 2: written = '', index } of html.matchAll(
    /(?<!\[)\[(\/?)([a-z][\w-]*)(?:\s[^[\]]*)?\]/gi,
  )) {
    const name = written.toLowerCase();
    const isGate = pluginGate.test(name) || wordGate.test(name) || gateWord.test(name);
    if (!isGate || (!closes && prose[index] === maskCharacter)) continue;
    const starts = open.get(name) ?? [];
    open.set(name, starts);
    const start = closes ? starts.pop() : void starts.push(index);
    if (start !== undefined) yield { start, end: index + tag.length, mark: `[${written}` };
  }
  for (const [name, [start]] of open)
    if (start !== undefined && pluginGate.test(name)) yield { start, end: html.length, mark: `[${name}` };
}

function* findGatedBlocks(html: string): Generator<Gate> {
  const open: { start: number; name: string; isGated: boolean }[] = [];
  for (const { 0: mark, 1: closes, 2: name = '', 3: settings = '', 4: isEmpty, index } of html.matchAll(
    blockMark,
  )) {
    const isGated =
      (name.includes('/') && gateWord.test(name)) ||
      /"(blockVisibility":false|hideBlock":true|visibilityByRole":"(?!public|all|logged-out)|contentControls":\{"enabled":true)/.test(
        settings,
      );
    if (name === 'jetpack/paywall') yield { start: index, end: html.length, mark: `wp:${name}` };
    else if (!closes && !isEmpty) open.push({ start: index, name, isGated });
    // A stray end mark must not end a gate.
    const closed = closes && (!open.at(-1)?.isGated || open.at(-1)?.name === name) ? open.pop() : undefined;
    if (closed?.isGated) yield { start: closed.start, end: index + mark.length, mark: `wp:${closed.name}` };
  }
  for (const { start, name, isGated } of open)
    if (isGated) yield { start, end: html.length, mark: `wp:${name}` };
}

/** Leaves out what a visitor who was not signed in did not see. The report quotes neither it nor a password. */
export function removeGatedText(html: string, report: Report): string {
  const gates = [...findGatedShortcodes(html), ...findGatedBlocks(html)].sort((a, b) => a.start - b.start);
  const edits: Edit[] = [];
  for (const { start, end, mark } of gates) {
    const last = edits.at(-1);
    if (last && start < last.end) edits[edits.length - 1] = { ...last, end: Math.max(end, last.end) };
    else edits.push({ start, end, text: '' });
    if (edits.at(-1)?.start === start)
      report(
        `The part in ${quoteForReport(mark.replace('[', ''))} was not for every reader, and stays out.`,
        mark,
      );
  }
  const rest = applyEdits(html, edits);
  // Any plugin's block may be a gate that is not known here.
  for (const name of new Set(
    rest.match(/(?<=<!-- \/wp:)(?!core|jetpack|premium-content|syntaxhighlighter)[\w-]+\/[\w-]+/g),
  ))
    report(`The text in the plugin's block ${name} is imported. Check that it was public.`, `wp:${name}`);
  return rest;
}

/** Says whether a plugin restricted the whole post. */
export function isForMembers({ meta }: WxrRecord): boolean {
  return meta.some(({ key, value }) =>
    key === 'um_content_restriction'
      ? /"_um_accessible";(i:|s:1:")2/.test(value)
      : /^(_jetpack_newsletter_access|_members_access_role|rcp_(user|access|subscription)_level|_is_paid|_wpmem_block|s2member_ccaps_req|groups-read|pms-content-restrict-(user-status|subscription-plan))$/.test(
          key,
        ) && !/^(|0|all|none|everybody|a:0:\{\})$/i.test(value),
  );
}
