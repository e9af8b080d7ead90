import type { Message } from '@postern/contracts/inbox';

/** Gives the words that stand for a message in a list. The body is that of its latest mail. */
export function summarize(message: Message): { heading: string; sender: string | null; body: string } {
  if (message.kind === 'report') {
    return {
      heading: message.title,
      sender: message.contactEmail,
      body: message.isSealed ? 'Sealed' : (message.latest?.text ?? message.description),
    };
  }
  if (message.kind === 'other') {
    const body = message.isSealed ? 'Sealed' : message.subject || message.message;
    return { heading: message.name, sender: message.email === message.name ? null : message.email, body };
  }
  const { title, name, company, email, phone } = message;
  const senderWithName = company && company !== name ? `${company}, ${name}` : name;
  return {
    heading: title ?? name,
    sender: title ? senderWithName : (company ?? email ?? phone),
    body: message.latest?.text ?? message.message,
  };
}
