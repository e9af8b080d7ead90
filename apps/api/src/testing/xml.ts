import { SaxesParser } from 'saxes';

/** Gives the text of every element with this name. It throws if the document is not well-formed. */
export function readXmlTexts(xml: string, name: string): string[] {
  const parser = new SaxesParser({ xmlns: true });
  const texts: string[] = [];
  let text = '';
  parser.on('opentag', () => (text = ''));
  parser.on('text', (chunk) => (text += chunk));
  parser.on('closetag', (tag) => tag.name === name && texts.push(text));
  parser.write(xml).close();
  return texts;
}
