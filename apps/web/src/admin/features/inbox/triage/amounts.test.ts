import { flood, fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { parseField } from './message-fields';

jest.setTimeout(fuzzTimeoutMs);

/** An amount that is taken has the digits that were typed, and any other is refused with a cause. */
function checkAmount(text) {
  const { change, error } = parseField(1, 'value', text);
  if (change) expect(change.value ?? 0).toBe(Number(text.replace(/[\s$,]/g, '')));
  else expect(error).toEqual(expect.any(String));
}

test('any amount is taken as typed, or refused', () =>
  fuzz(['1', '12', '500', ',500', '0', ',', '.', '.50', '$', '-', 'e3', 'k', '0x'], checkAmount));

test.each([' ', '1', ',500'])('a flood of %j is refused in linear time', (unit) =>
  flood({ start: '1', unit, end: 'k' }, checkAmount),
);
