import { fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { cutIntoPieces, listWords, parseSearch } from './words';

jest.setTimeout(fuzzTimeoutMs);

test('any text gives search terms that are safe to put in a pattern and in the index', () =>
  fuzz(['Wi-Fi', 'é', '\u0301', 'ß', '漢', 'ʻ', '\u200b', ...'-._&/’:*(['], (text) => {
    expect(cutIntoPieces(text).join('') === text).toBe(true);
    const terms = [...listWords(text), ...(parseSearch(text)?.flat() ?? [])];
    expect(terms.filter((term) => !/^[\p{L}\p{N}]+$/u.test(term))).toEqual([]);
  }));
