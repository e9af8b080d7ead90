/** @param fileName left out, the server names the file */
export function downloadUrl(href: string, fileName = ''): void {
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

/** Hands the operator a file that was made in the page. */
export function downloadText(fileName: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  downloadUrl(href, fileName);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
