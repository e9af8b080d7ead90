/** @param name left out, the server names the file */
export function save(href: string, name = ''): void {
  Object.assign(document.createElement('a'), { href, download: name }).click();
}

/** Hands the operator a file that was made in the page. */
export function download(name: string, type: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  save(href, name);
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
