import type { EmailForwardMailbox as Person } from 'email-forward-parser';

/** The library's patterns take seconds on a long line that was made for them. */
const maxLineLength = 1000;
const maxSentenceLength = 300;

export interface ForwardHead {
  readonly from: Person;
  readonly to: readonly Person[];
  readonly cc: readonly Person[];
  readonly subject: string | null;
}

/** Reads the lines that a mail program writes above a forwarded mail. */
export async function parseForward(head: string): Promise<ForwardHead> {
  const { default: Parser } = await import('email-forward-parser');
  const lines = head
    .split('\n')
    .map((line) => line.slice(0, /^\w+: /.test(line) ? maxLineLength : maxSentenceLength))
    // The library drops an address without brackets if one with them follows.
    .map((line) => line.replace(/(?<=^To: |^Cc: |[;,] )[^\s<>;,@]+@[^\s<>;,]+(?=[;,])/g, '<$&>'));
  const { from, to, cc, subject } = new Parser().read(`${lines.join('\n')}\n\nText`, 'Fwd:').email;
  return { from, to: [to ?? []].flat(), cc: [cc ?? []].flat(), subject };
}
