/** A column's amounts have this before their cents. */
export type DecimalMark = '.' | ',';

const currencyCodes = new Set(Intl.supportedValuesOf('currency'));

const dollars = /^(|\$|us ?\$|\$ ?us|\$? ?usd ?\$?|(us |u\.s\. |united states )?dollars?( \(usd\))?)\.?$/i;

/** The groups are what stands before the number, the number, a `k` for thousands, and what stands after. */
const amountPattern =
  /^([^\d.,]{0,12})([.,]?\d(?:[\d.,' ]{0,30}\d)?(?:e[+-]?\d\d?)?)(?: ?(k)\b)?(\D{0,20})$/i;

const patternsByMark = {
  '.': /^(\d*(\.\d+)?(e[+-]?\d+)?|[1-9]\d{0,2}([,' ])\d{3}(\4\d{3})*(\.\d+)?)$/i,
  ',': /^(\d*(,\d+)?(e[+-]?\d+)?|[1-9]\d{0,2}([.' ])\d{3}(\4\d{3})*(,\d+)?)$/i,
};

export function isDollars(currency: string): boolean {
  return dollars.test(currency.normalize('NFKC').trim());
}

/** Says whether a word beside an amount, or in its header, looks like the sign or the code of a currency. */
function isCurrency(word: string): boolean {
  return (
    /\p{Sc}|^(dollars?|euros?|pounds?|kr\.?|zł|fr\.?)$/iu.test(word) || currencyCodes.has(word.toUpperCase())
  );
}

/** Separates a header such as `Amount in EUR` into its name and its currencies. */
export function splitCurrencies(header: string): { name: string; currencies: string[] } {
  const words = header.normalize('NFKC').match(/\p{L}{0,2}\p{Sc}\p{L}?|[\p{L}\p{N}%]+/gu) ?? [];
  const name = words.filter((word) => !isCurrency(word) && !/^(in|us)$/i.test(word)).join(' ');
  return { name, currencies: words.filter(isCurrency) };
}

function split(written: string): { digits: string; factor: number; words: string[] } | undefined {
  const text = written.normalize('NFKC').replaceAll('’', "'");
  const [, before = '', digits, thousands, after = ''] = amountPattern.exec(text) ?? [];
  return digits ? { digits, factor: thousands ? 1000 : 1, words: [before.trim(), after.trim()] } : undefined;
}

function listMarks(digits: string): DecimalMark[] {
  return (['.', ','] as const).filter((mark) => patternsByMark[mark].test(digits));
}

/** Gives the decimal mark if this amount can have only one. */
export function findDecimalMark(written: string): DecimalMark | undefined {
  const marks = listMarks(split(written)?.digits ?? '');
  return marks.length === 1 ? marks[0] : undefined;
}

/**
 * Reads an amount of dollars. Since cents have two digits, `12,500` is in thousands unless its column has decimal
 * commas, and `12.500` only if it has.
 * @param columnMarks the marks that the column's other amounts are sure to have
 * @returns the amount, or a cause that completes "The amount"
 */
export function readAmount(
  written: string,
  columnMarks: ReadonlySet<DecimalMark>,
): number | { cause: string } {
  const parts = split(written);
  if (!parts) return { cause: 'cannot be read. Write it as 12500.00' };
  const { digits, factor, words } = parts;
  const other = words.find((word) => !isDollars(word));
  if (other && /^\$? ?[-−(] ?\$?$/.test(other)) return { cause: 'is negative' };
  if (other && isCurrency(other))
    return { cause: 'is not in US dollars. Convert it, since Postern keeps one currency' };
  const [firstMark, secondMark] = listMarks(digits);
  if (other || !firstMark) return { cause: 'cannot be read. Write it as 12500.00' };

  const readWith = (mark: DecimalMark): number =>
    factor * Number(digits.replace(mark === '.' ? /[,' ]/g : /[.' ]/g, '').replace(',', '.'));
  if (!secondMark || readWith(firstMark) === readWith(secondMark)) return readWith(firstMark);
  if (digits.includes(',') && !columnMarks.has(',')) return readWith('.');
  if (digits.includes('.') && columnMarks.has(',') && !columnMarks.has('.')) return readWith(',');
  const [low, high] = [readWith('.'), readWith(',')].sort((a, b) => a - b);
  return { cause: `could be ${low} or ${high}. Write it as one of these` };
}
