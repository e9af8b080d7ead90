import { hash } from 'node:crypto';
import { eventually } from './testing/eventually';
import { Postern } from './testing/postern';

test('a social card draws each letter as itself, and leaves out whole what it cannot spell', async () => {
  const postern = await Postern.serve();
  async function drawCard(name) {
    await postern.importSite({ 'brand.yaml': `name: ${name}` });
    // The server reads the content's version again after 50 ms.
    await eventually(async () =>
      expect(await (await fetch(postern.url)).text()).toContain(`>${name}</span>`),
    );
    return hash('sha256', Buffer.from(await (await fetch(`${postern.url}/social-card.png`)).arrayBuffer()));
  }
  // Two letters that the fonts lacked would both be dropped, or both be boxes, and so give the same picture.
  const cards = [];
  for (const letter of 'ZŹŁƐЖ') cards.push(await drawCard(`Sample ${letter}`));
  const plain = await drawCard('Sample');
  expect(new Set([...cards, plain]).size).toBe(6);

  expect(await drawCard('Sample 🔒')).toBe(plain);
  const host = await drawCard(new URL(postern.url).host);
  expect(await drawCard('Sample 安全')).toBe(host);
  expect((await postern.run('doctor')).stdout).toMatch(/warning.*only Latin, Greek and Cyrillic/i);
});
