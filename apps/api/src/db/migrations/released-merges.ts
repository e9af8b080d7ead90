// Release 0.2.0 kept a merged lead's details only in a line of the history. Migration 0032 reads them from there.

export interface MergeLine {
  /** This is "Merged with #ID, from NAME, COMPANY, ADDRESS, PHONE", without the details that the lead did not have. */
  readonly text: string;
  /** The lead that stayed has this company. If it had none, it took the other's. */
  readonly company: string | null;
}

export interface MergedDetails {
  readonly id: number;
  readonly heading: string;
  readonly email: string | null;
  readonly phone: string | null;
}

export const isAddress = (text: string): boolean => /^[^\s@]+@[^\s@]+$/.test(text);

const listWords = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** Whoever took a call may have written down only a part of the name. */
export function isSameName(one: string, other: string): boolean {
  return listWords(one).some((word) => listWords(other).includes(word));
}

/** Both a name and a company may have a comma, as "Brown, Bob" and "Beta, Ltd." do. */
function findName(fields: readonly string[], company: string | null, email: string | null): string {
  const all = fields.join(', ');
  if (company === null) return all;
  if (all.endsWith(`, ${company}`)) return all.slice(0, -`, ${company}`.length);
  const [first = '', second = ''] = fields;
  const isCompany = isSameName(second, email?.split('@')[1] ?? '');
  return first.includes(' ') || !second || isCompany ? first : `${first}, ${second}`;
}

export function readMergeLine({ text, company }: MergeLine): MergedDetails {
  const [, id, details = ''] = /^Merged with #(\d+), from (.*)$/s.exec(text) ?? [];
  const fields = details.replace(/\. The other value was \S+$/, '').split(', ');
  const index = fields.findLastIndex(isAddress);
  const email = index > 0 ? (fields[index] ?? null) : null;
  // A lead without an address had a phone.
  const nameEnd = email ? index : Math.max(fields.length - 1, 1);
  return {
    id: Number(id),
    heading: findName(fields.slice(0, nameEnd), company, email),
    email,
    phone: fields.slice(email ? nameEnd + 1 : nameEnd).join(', ') || null,
  };
}
