/** A terminal obeys control characters, so those in other people's text are written as escapes. */
export function escapeControlCharacters(text: string): string {
  return text.replace(
    /(?![\t\n]|\r\n)\p{Cc}/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Prints a line that quotes other people's text. */
export function printEscaped(line: string): void {
  console.log(escapeControlCharacters(line));
}
