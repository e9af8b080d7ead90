import { domainOf, isRelatedDomain, type MailHeaders } from './headers';

const headerName = 'authentication-results';

/** Comments and quoted strings may repeat what the sender chose, such as an address that reads "dmarc=pass". */
function listStatements(header: string): string[] {
  let depth = 0;
  let isQuoted = false;
  let bare = '';
  for (const character of header.replace(/\\./g, '')) {
    if (character === '"' && depth === 0) isQuoted = !isQuoted;
    else if (character === '(' && !isQuoted) depth++;
    else if (character === ')' && depth > 0) depth--;
    else if (depth === 0) bare += isQuoted && /[;=\s]/.test(character) ? '_' : character;
  }
  return bare.split(';').map((text) => text.trim().toLowerCase().replace(/\s+/g, ' ').replace(/ ?= ?/g, '='));
}

/** Some providers write several headers in a row, of which the first say nothing of the sender. */
function findVerdicts(headers: MailHeaders): string[] {
  const top = headers.names.indexOf(headerName);
  const all = headers.getAll(headerName).map(listStatements);
  for (const [index, statements] of all.entries()) {
    const isProviders = headers.names[top + index] === headerName && statements[0] === all[0]?.[0];
    if (!isProviders) break;
    const verdicts = statements.filter((text) => /^(?:spf|dkim|dmarc)=/.test(text));
    if (verdicts.length > 0) return verdicts;
  }
  return [];
}

/** Only the topmost results are the provider's own. Those below came with the mail, so anyone can have written them. */
export function failsAuthentication(headers: MailHeaders): boolean {
  const verdicts = findVerdicts(headers);
  const has = (pattern: RegExp): boolean => verdicts.some((verdict) => pattern.test(verdict));
  const fromDomain = domainOf(headers.listPeople('From')[0]?.address);
  const isSignedBySender = verdicts.some((verdict) => {
    const signer = /^dkim=pass\b.*? header\.[di]=(\S+)/.exec(verdict)?.[1];
    return signer !== undefined && isRelatedDomain(domainOf(signer), fromDomain);
  });
  if (has(/^dmarc=fail/)) return true;
  if (has(/^dmarc=pass/) || isSignedBySender) return false;
  return has(/^spf=(?:soft|hard)?fail/) || (has(/^dkim=fail/) && !has(/^spf=pass/));
}
