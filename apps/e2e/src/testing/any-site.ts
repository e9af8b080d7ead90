import { formatBlocks } from '@postern/content/blocks';
import { claims } from '@postern/content/claims';
import { findSection, listSectionNames, readSection } from '@postern/content/sections';
import { serviceIds } from '@postern/content/service-ids';
import fc from 'fast-check';

const addedService = 'sample-service';

/** If one of these is ever read as markup, the page has an element with the class `injected`. */
export const markup = ['<b class="injected">B</b>', '</script><i class=injected>', '"><u class=injected>'];

const ownTexts = [
  ...markup,
  'Plain',
  'true',
  '007',
  '=1+1',
  "$& $' $1",
  '- a: #b',
  'A "quote", a; b',
  '*Café* 渗透 🔐',
];

/** The site changes these, except in a name, a legal text or a finding's evidence. */
const changedTexts = [
  '{product}',
  'We run on a SOC 2 Type II platform.',
  'Use our portal. It is new.',
  'Our testers are US citizens.',
];

/** A text with a rule of its own takes its values from here, by its label. */
const ruledTexts = {
  'Founding year': ['2019'],
  ID: ['F-01', 'F-02', 'A.3'],
  'Finding on the home page': ['F-01', 'F-99'],
  Score: ['10', '4.3'],
  Tag: ['cloud', 'Sample'],
};

const textsByKind = {
  email: ['hello@example.org'],
  link: ['https://example.com/a?b=1&c="2"'],
  date: ['2024-02-29', '2026-03-10'],
  image: [''],
  service: [addedService, ...serviceIds],
  blocks: [formatBlocks([markup[0], markup]), 'Plain'],
};

function anyText(field, isVerbatim) {
  if (field.kind === 'color')
    return fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, '0')}`);
  const prose = isVerbatim || field.kind === 'code' ? ownTexts : [...ownTexts, ...changedTexts];
  const texts = ruledTexts[field.label] ?? textsByKind[field.kind] ?? prose;
  return fc.constantFrom(
    ...texts.filter(({ length }) => length <= field.max),
    ...(field.isOptional ? [''] : []),
  );
}

function anyValue(field, original, isVerbatim) {
  if (field.kind === 'group') {
    const parts = Object.entries(field.fields).map(([name, part]) => [
      name,
      anyValue(part, original?.[name], isVerbatim),
    ]);
    return fc.record(Object.fromEntries(parts), { noNullPrototype: true });
  }
  const byKind = {
    switch: () => fc.boolean(),
    choice: () => fc.constantFrom(...field.options),
    order: () => fc.shuffledSubarray([addedService, ...serviceIds]),
    list: () =>
      fc.oneof(
        fc.constant([]),
        fc.array(anyValue(field.item, undefined, isVerbatim), { maxLength: Math.min(field.max, 7) }),
      ),
  };
  const edited = byKind[field.kind]?.() ?? anyText(field, isVerbatim);
  return original === undefined ? edited : fc.oneof(fc.constant(original), edited);
}

const isVerbatim = (name) => /^(brand|terms|privacy|people|publications)$/.test(name);

/** Gives every section by its name, with a mix of its defaults and of edits, and one service that was added. */
export const anySite = fc.record({
  claimsOff: fc.subarray(claims.map(({ id }) => id)),
  sections: fc.record({
    [`services/${addedService}`]: anyValue(findSection(`services/${addedService}`).field),
    ...Object.fromEntries(
      listSectionNames({}).map((name) => [
        name,
        anyValue(findSection(name).field, readSection(name, {}), isVerbatim(name)),
      ]),
    ),
  }),
});
