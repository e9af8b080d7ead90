/** "Hi there" is better than a greeting by the wrong name. */
const nobody = 'there';

const title =
  /^(dr|dra|mr|mrs|ms|mx|miss|prof|professor|sir|dame|rev|capt|herr|frau|mme|mlle|sra?|ing|dipl\.?-ing|mag)\.?$/i;
const suffix = /^(jr|sr|ii|iii|iv|esq|ph\.?d|m\.?d|[bm]\.?sc|mba|cpa|ceh|pmp)\.?$/i;
const particle = /^(van|von|der|den|de|del|della|di|da|dos|du|la|le|ten|ter|al|el|bin|st\.?)$/i;
const jobOrCompany =
  /^(of|head|chief|director|manager|officer|engineer|lead|founder|president|counsel|security|inc|ltd|llc|gmbh|corp)\.?$/i;
const initials = /^(\p{L}\.-?)+$|^\p{Lu}$/u;

const isInCapitals = (word: string): boolean => /\p{Lu}.*\p{Lu}/u.test(word) && !/\p{Ll}/u.test(word);

/** Splits a name at its commas and into words, without addresses, remarks in brackets or what follows a bar or a dash. */
function splitName(name: string): string[][] {
  const [person = ''] = name.replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ').split(/\||\s(?:[-–—/@]|via)\s/);
  return person
    .split(',')
    .map((part) =>
      part
        .split(/\s+/)
        .map((word) => word.replace(/^["'“‘]|["'”’]$/g, ''))
        .filter((word) => /\p{L}/u.test(word) && !word.includes('@')),
    )
    .filter((words) => words.length > 0);
}

/** Gives the first name in "Sample Buyer, CISSP", "Buyer, Sample", "Dr. Sample Buyer" and the like. */
function findFirstName(name: string): string {
  const [before = [], ...rest] = splitName(name);
  const words = before.filter((word) => !title.test(word));
  const isCredential = (word: string): boolean =>
    suffix.test(word) ||
    (isInCapitals(word) && word.length > 2 && !initials.test(word) && !words.some(isInCapitals));
  const after = rest.find(
    (part) => !part.every(isCredential) && !part.some((word) => jobOrCompany.test(word)),
  );
  if (after) {
    const isSurnameFirst = words.filter((word) => !particle.test(word) && !suffix.test(word)).length <= 1;
    // "Sample Buyer, Acme" cannot be told from a double surname and a first name.
    if (!isSurnameFirst && after === rest[0]) return nobody;
    if (isSurnameFirst) return after.find((word) => !title.test(word) && !initials.test(word)) ?? nobody;
  }
  const names = words.filter((word) => !initials.test(word) && !suffix.test(word));
  const [first, second] = names;
  if (!first) return nobody;
  // One word after a title or an initial is a surname.
  if (!second && first !== before[0]) return words.length < before.length ? before.join(' ') : nobody;
  // "BUYER Sample" has its surname first.
  return second && first.length > 3 && isInCapitals(first) && !isInCapitals(second) ? second : first;
}

/** Fills in a saved reply. A mail without a sender's name has its address for one. */
export function fillPlaceholders(template: string, name = '', service = 'security testing'): string {
  const values: Record<string, string> = {
    name: splitName(name).length > 0 ? name : nobody,
    firstName: findFirstName(name),
    service,
  };
  return template.replace(/\{(name|firstName|service)\}/g, (_mark, key: string) => values[key] ?? '');
}

/** Finds anything that its writer would expect to be filled in, however it is spelled. */
export function findPlaceholder(text: string): string | undefined {
  return /\{\{? ?[a-z][\w .-]{0,30}\}\}?/i.exec(text)?.[0];
}
