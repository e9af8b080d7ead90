import type { Message } from '@postern/contracts/inbox';

export function getAddress(message: Message): string | null {
  return message.kind === 'report' ? message.contactEmail : message.email;
}
