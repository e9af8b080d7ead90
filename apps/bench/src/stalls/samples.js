import sharp from 'sharp';

const syllables =
  'a an ar be ca co con de di el en er ex fi for ge ha i in is la le li lo ma me mo na ne no o on or pa pe pro ra re ri ro sa se si so st ta te th ti to tr u un ve wi'.split(
    ' ',
  );
const vocabularySize = 50_000;

/**
 * @param {number} rank 1 for the commonest word
 * @returns {string} an invented word, which is longer the rarer it is
 */
export function wordOfRank(rank) {
  let word = '';
  for (let rest = rank; rest > 0; rest = Math.floor(rest / 12)) {
    word += syllables[(Math.imul(rest, 2_654_435_761) >>> 8) % syllables.length];
  }
  return word;
}

/**
 * Words are drawn by Zipf's law, as in real prose, because the size of a search index depends on their variety.
 * @param {number} seed
 * @param {number} length
 * @returns {string}
 */
export function buildProse(seed, length) {
  let state = Math.imul(seed + 1, 2_654_435_761);
  let text = '';
  while (text.length < length) {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    text += `${wordOfRank(Math.floor(vocabularySize ** (state / 2 ** 32)))} `;
  }
  return `${text.slice(0, length - 1)}.`;
}

export const messageLength = 1500;

/**
 * @param {number} number
 * @returns {string}
 */
export function buildMessage(number) {
  return buildProse(number, messageLength);
}

/**
 * @param {number} seed
 * @returns {string} a million characters of Markdown, with headings, links, code and tables
 */
export function buildLongPost(seed) {
  let text = '';
  for (let part = 1; text.length < 1_000_000; part++) {
    text += `## Part ${part}

${buildProse(seed * 10_000 + part, 900)} See **the [advisory](https://example.com/advisories/${part})** and \`order_id\`.

\`\`\`python
for order in range(${part}, ${part + 100}):
    response = session.get(f"https://example.com/orders/{order}")
\`\`\`

| Role | Status |
| --- | --- |
| Viewer | 403 |

`;
  }
  return text;
}

/**
 * @param {'jpeg' | 'png'} format
 * @returns {Promise<Buffer>} enlarged noise of just under 50 megapixels
 */
export async function buildLargeImage(format) {
  const noise = /** @type {const} */ ({ type: 'gaussian', mean: 128, sigma: 40 });
  const small = sharp({ create: { width: 866, height: 577, channels: 3, background: 'gray', noise } });
  return sharp(await small.png().toBuffer())
    .resize(8660, 5770, { kernel: 'nearest' })
    .toFormat(format)
    .toBuffer();
}
