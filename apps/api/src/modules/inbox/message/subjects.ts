const threadKey = /\b(?:ref|sec)-[\da-f]{16}\b/g;

/** A report that came by mail has this title if it has no subject, or if its subject is sealed. */
export const mailedReportTitle = 'Report by mail';

const maxKeys = 10;

export function findThreadKeys(text: string): string[] {
  return [...new Set(text.toLowerCase().match(threadKey))].slice(0, maxKeys);
}
