/** Without a file name, the browser uses the one that the server sends. */
export function downloadUrl(href: string, fileName = ''): void {
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
}

/** Saves what the page already holds as a file. */
export function downloadText(fileName: string, type: string, text: string | Blob): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  downloadUrl(href, fileName);
  // The browser reads the URL some time after the click, so it cannot be revoked at once.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
