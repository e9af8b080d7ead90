import { flood, fuzz, fuzzTimeoutMs } from '@postern/tooling/testing/fuzz';
import { parseAddresses } from './addresses';
import { emailAddress } from './text';
import { replySchema, splitAddresses } from './thread';

const findProblem = (cc) => replySchema.safeParse({ text: 'Hello.', cc }).error?.issues[0].message;

test.each([
  'pat@example.com, sam@example.com',
  'pat@example.com sam@example.com',
  'pat@example.com;\nsam@example.com; pat@example.com;',
  '"Buyer, Pat" <pat@example.com> Sam Sample <sam@example.com>',
  'Pat Buyer < pat@example.com >; "other@example.com" <sam@example.com>',
  '"Pat \\"P, B\\" Buyer" <pat@example.com>, sam@example.com<sam@example.com>',
])('the Cc %j names both people', (cc) => {
  expect(splitAddresses(cc)).toEqual(['pat@example.com', 'sam@example.com']);
  expect(findProblem(cc)).toBeUndefined();
});

test.each([
  ['pat buyer@example.com', 'pat'],
  ['Pat Buyer, sam@example.com', 'Pat Buyer'],
  ['sam@example.com, pat@example', 'pat@example'],
  ['Pat <pat buyer@example.com>', 'Pat <pat buyer@example.com>'],
  ['pat.example.com, Sam <sam@example.com>', 'pat.example.com'],
  ['<pat@example.com sam@example.com>', '<pat@example.com sam@example.com>'],
])('the Cc %j is refused, and no address is guessed from it', (cc, entry) => {
  expect(findProblem(cc)).toBe(`${entry} is not a valid email`);
});

test('a Cc of names without addresses is refused at once', () => {
  const names = Array.from({ length: 60 }, (_, at) => `"Sample ${at}"`).join(' ');
  expect(findProblem(names)).toBe(`${names} is not a valid email`);
});

jest.setTimeout(fuzzTimeoutMs);

function checkAddresses(text) {
  parseAddresses(text);
  const valid = splitAddresses(text).filter(
    (address) => address.length < 99 && emailAddress.safeParse(address).success,
  );
  expect(valid.slice(0, 20).filter((address) => !text.includes(address))).toEqual([]);
}

test('every address that is read from a text was typed in it', () =>
  fuzz(['pat@example.com', '<sam@example.com>', '"Pat"', 'Pat', ...'<>@,;:()[].'], checkAddresses));

test.each(['"Sample" ', '<', 'a, ', '(', 'a:', 'a@'])('a flood of %j is read in linear time', (unit) =>
  flood({ unit }, parseAddresses),
);
