const threadKey = /\b(?:ref|sec)-[\da-f]{16}\b/g;

/** Mail programs put these before the subject of an answer or a forward, each in its own language. */
const prefix =
  /^(?:re|r|res|ref|aw|antw|sv|vs|odp|ynt|fw|fwd|wg|tr|rv|enc|vb|vl|i|回复|回覆|答复|转发)(?:\[\d+\])? ?[:：] */i;

/** A report that came by mail has this title if it has no subject, or if its subject is sealed. */
export const mailedReportTitle = 'Report by mail';

const maxKeys = 10;

export function findThreadKeys(text: string): string[] {
  return [...new Set(text.toLowerCase().match(threadKey))].slice(0, maxKeys);
}

export function dropPrefixes(subject: string): string {
  let rest = subject.trim();
  while (prefix.test(rest)) rest = rest.replace(prefix, '');
  return rest;
}

/** Gives what all the subjects of one conversation have in common. Lists and gateways add tags in brackets. */
export function toTopic(subject: string | null | undefined): string {
  return dropPrefixes((subject ?? '').replace(/\[[^[\]]*\]/g, ' ').replace(/\s+/g, ' ')).toLowerCase();
}
