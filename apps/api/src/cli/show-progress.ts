/** Replaces the last line of a terminal. A pipe or a file gets nothing. */
export function showProgress(text: string): void {
  if (!process.stderr.isTTY) return;
  process.stderr.cursorTo(0);
  process.stderr.write(text);
  process.stderr.clearLine(1);
}
