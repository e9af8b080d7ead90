import { readFileSync } from 'node:fs';
import { join } from 'node:path';

const read = (path) => readFileSync(join(__dirname, '../../../../../docs', path), 'utf8');
const page = read('asvs.md');
const rows = [...page.matchAll(/^\| (\d[\d., ]+)\|[^|]+\|[^|]+\| (\w+(?: \w+)*) +\|(.*)\|$/gm)].map(
  ([, numbers, status, proof]) => ({ numbers: numbers.trim().split(', '), status, proof }),
);

test('the ASVS page counts its own rows', () => {
  const count = (status) => rows.flatMap((row) => (row.status === status ? row.numbers : [])).length;
  expect(page).toContain(
    `Of these ${rows.flatMap(({ numbers }) => numbers).length} requirements, ${count('Met')} are met, ${count('Partly')} partly met, ${count('Not met')} not met and ${count('Not applicable')} not applicable.`,
  );
});

test('each requirement that is met names a test or the section that meets it, and each named test exists', () => {
  for (const { numbers, status, proof } of rows) {
    if (status === 'Met')
      expect([numbers, proof]).toEqual([numbers, expect.stringMatching(/\.test\.ts\)|\]\(security\.md#/)]);
    for (const [, file, quotes] of proof.matchAll(/\]\((\S+\.test\.ts)\)((?:(?: and)? "[^"]+")+)/g)) {
      const names = [...read(file).matchAll(/\(\s*['"](.+)/g)].map(([, name]) => name);
      for (const [, words] of quotes.matchAll(/"([^"]+)"/g))
        expect([words, names.some((name) => name.startsWith(words))]).toEqual([words, true]);
    }
  }
});
