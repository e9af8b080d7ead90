/** Every line repeats the marks of all the quotations and lists around it, which can make a text thirty times as long. */
const deepIndent = /^([> ]{40})[> ]+/gm;

/** Gives the text of an HTML mail. The library's time grows with the depth of the HTML times its length. */
export async function toMailText(html: string): Promise<string> {
  const { convert } = await import('html-to-text');
  const text = convert(html, {
    wordwrap: false,
    limits: { maxDepth: 200 },
    selectors: [
      { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
      ...[1, 2, 3, 4, 5, 6].map((level) => ({ selector: `h${level}`, options: { uppercase: false } })),
      { selector: 'img', format: 'skip' },
      { selector: 'tr', format: 'block', options: { leadingLineBreaks: 1, trailingLineBreaks: 1 } },
      ...['td', 'th'].map((selector) => ({ selector, format: 'inlineSurround', options: { suffix: ' ' } })),
    ],
  });
  // An indent of spaces alone may be that of code, and is kept.
  return text.replace(deepIndent, (indent, kept: string) => (kept.includes('>') ? kept : indent));
}
