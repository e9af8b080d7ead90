/** A string is a paragraph, and a list of strings is a bulleted list. */
export type Blocks = readonly (string | readonly string[])[];

const bulletMark = /^[-*•]\s+/;

/** Writes blocks as the text that the owner edits. */
export function formatBlocks(blocks: Blocks): string {
  return blocks
    .map((block) => (typeof block === 'string' ? block : block.map((item) => `- ${item}`).join('\n')))
    .join('\n\n');
}

/** An empty line ends a block, and a line that starts with a hyphen is a bullet. Any other continues the line before. */
export function parseBlocks(text: string): Blocks {
  return text.split(/\n\s*\n/).flatMap((chunk) => {
    const parts = chunk.trim().split(/\n[^\S\n]*(?=[-*•]\s)/);
    const lines = parts.map((part) => part.replace(/\s+/g, ' ').trim()).filter(Boolean);
    const bullets = lines.filter((line) => bulletMark.test(line)).map((line) => line.replace(bulletMark, ''));
    return [...lines.filter((line) => !bulletMark.test(line)), ...(bullets.length > 0 ? [bullets] : [])];
  });
}
