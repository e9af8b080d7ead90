/** Mail programs put these before the subject of an answer or a forward, each in its own language. */
const prefix =
  /^(?:re|r|res|ref|aw|antw|sv|vs|odp|ynt|fw|fwd|wg|tr|rv|enc|vb|vl|i|回复|回覆|答复|转发)(?:\[\d+\])? ?[:：] */i;

export function dropPrefixes(subject: string): string {
  let rest = subject.trim();
  while (prefix.test(rest)) rest = rest.replace(prefix, '');
  return rest;
}

/** Gives what all the subjects of one conversation have in common. Lists and gateways add tags in brackets. */
export function toTopic(subject: string | null | undefined): string {
  return dropPrefixes((subject ?? '').replace(/\[[^[\]]*\]/g, ' ').replace(/\s+/g, ' ')).toLowerCase();
}
