import { fillPlaceholders } from './placeholders';
import { automaticMailSchema, signatureSchema } from './thread';

const greet = (name) => fillPlaceholders('Hi {firstName}', name);

test.each([
  'Sample',
  'Sample Buyer',
  'Sample Buyer, CISSP',
  'Sample Buyer, CISSP, CISM, Ph.D.',
  'Sample Buyer, OSCP, Example',
  'Sample Buyer, Jr.',
  'Sample Buyer Jr.',
  'Sample, CISSP',
  'Sample Buyer, Head of IT',
  'Sample Buyer, Example Inc.',
  'Buyer, Sample',
  'Buyer, Sample J.',
  'Buyer, Dr. Sample',
  'Buyer, Sample, CISSP',
  'Buyer, Jr., Sample',
  'Buyer Jr., Sample',
  'Buyer, Sample (Example, Legal)',
  'van der Buyer, Sample',
  'BUYER, Sample',
  'BUYER Sample',
  'Dr. Sample Buyer',
  'Prof. Dr. Sample Buyer, MBA',
  'Mx Sample Buyer',
  'J. Sample Buyer',
  '[External] Sample Buyer',
  "'Sample Buyer' via Contact",
  'Sample Buyer | Example, Legal',
  'Sample Buyer <buyer@example.com>',
])('%j is greeted as Sample', (name) => {
  expect(greet(name)).toBe('Hi Sample');
});

test.each([
  ['Dr. Buyer', 'Dr. Buyer'],
  ['BUYER, SAMPLE', 'SAMPLE'],
  ['JP Buyer', 'JP'],
  ['李明', '李明'],
  ['S. Buyer', 'there'],
  ['Buyer, S.', 'there'],
  ['Sample Buyer, Example', 'there'],
  ['Buyer@Example.com', 'there'],
  ["'buyer@example.com'", 'there'],
  [undefined, 'there'],
])('%j is greeted as %s', (name, greeting) => {
  expect(greet(name)).toBe(`Hi ${greeting}`);
});

test('an address is no name, and a name is never read as a placeholder', () => {
  expect(fillPlaceholders('{name}: {service}', 'buyer@example.com')).toBe('there: security testing');
  expect(fillPlaceholders('{name}: {service}', '{service} $&', 'API')).toBe('{service} $&: API');
});

test.each(['{firstName}', '{service}', '{first name}', '{{ name }}'])(
  '%s is refused in a text that is sent as it stands',
  (mark) => {
    const problems = [
      automaticMailSchema.safeParse({ receiptText: `Hi ${mark},` }),
      signatureSchema.safeParse({ signature: mark }),
    ].map(({ error }) => error?.issues[0].message);
    expect(problems).toEqual([expect.stringContaining(mark), expect.stringContaining(mark)]);
  },
);

test('a receipt that was saved with a placeholder can be corrected', () => {
  const edit = { receiptText: 'Thank you :-}', seen: { receiptText: 'Hi {firstName}' } };
  expect(automaticMailSchema.safeParse(edit).success).toBe(true);
});
