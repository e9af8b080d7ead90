import type { Message } from '@postern/contracts/inbox';

/** Gives the words that stand for a message in a list. */
export function summarize(message: Message): { heading: string; sender: string | null; body: string } {
  if (message.kind === 'report') {
    return {
      heading: message.title,
      sender: message.contactEmail,
      body: message.isSealed ? 'Sealed' : message.description,
    };
  }
  if (message.kind === 'other') {
    const body = message.isSealed ? 'Sealed' : message.subject || message.message;
    return { heading: message.name, sender: message.email === message.name ? null : message.email, body };
  }
  return {
    heading: message.name,
    sender: message.company ?? message.email ?? message.phone,
    body: message.message,
  };
}
