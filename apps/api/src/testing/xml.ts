import { SaxesParser } from 'saxes';

/** The text of each element of one name. Throws unless the document is well-formed. */
export function textsIn(xml: string, name: string): string[] {
  const parser = new SaxesParser({ xmlns: true });
  const texts: string[] = [];
  let text = '';
  parser.on('opentag', () => (text = ''));
  parser.on('text', (more) => (text += more));
  parser.on('closetag', (tag) => tag.name === name && texts.push(text));
  parser.write(xml).close();
  return texts;
}
