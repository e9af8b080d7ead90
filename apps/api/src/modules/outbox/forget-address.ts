import type { Tx } from '../../db/tx';
import type { MailContent } from '../../platform/notification';
import type { NotificationWriter } from './notification-writer';
import { Notification } from './outbox.entity';

/** SQLite's `lower` knows only ASCII, so addresses are compared here. */
export function isSameAddress(one: string | null | undefined, other: string): boolean {
  return one?.toLowerCase() === other.toLowerCase();
}

function removeFromHeaders(mail: MailContent, address: string): MailContent {
  const { to, replyTo, personal } = mail;
  const isOther = (each: string | undefined): boolean => !isSameAddress(each, address);
  return {
    ...mail,
    to: personal && !isOther(to) ? undefined : to,
    replyTo: isOther(replyTo) ? replyTo : undefined,
    personal: personal && { ...personal, to: personal.to.filter(isOther), cc: personal.cc.filter(isOther) },
  };
}

/** Matches the address, but not a longer one that contains it. */
function toPattern(address: string): RegExp {
  const escaped = address.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return new RegExp(`(?<![\\p{L}\\p{N}._+-])${escaped}(?![.-]?[\\p{L}\\p{N}])`, 'giu');
}

/** Deletes the mail to an address, and takes the address out of the headers and errors of all other mail. */
export async function forgetAddress(tx: Tx, writer: NotificationWriter, address: string): Promise<void> {
  await writer.lock(tx);
  await tx.flush();
  const mayNameIt = [{ recipient: { $ne: null } }, { payload: { $ne: '' } }, { lastError: { $ne: null } }];
  const rows = await tx.find(Notification, { channel: 'mail', $or: mayNameIt }, { disableIdentityMap: true });
  const pattern = toPattern(address);
  for (const row of rows) {
    const { id } = row;
    const mail = row.payload ? (JSON.parse(row.payload) as MailContent) : undefined;
    // A receipt has its address only in its content. A colleague's notices belong to their account, and stay.
    const recipient = row.recipient ?? (row.personId ? undefined : mail?.to);
    if (isSameAddress(recipient, address)) {
      await tx.nativeDelete(Notification, { id });
      continue;
    }
    // Each update names the value that it replaces, so that it cannot refill a row which was delivered meanwhile.
    const payload = mail && JSON.stringify(removeFromHeaders(mail, address));
    if (payload && payload !== row.payload)
      await tx.nativeUpdate(Notification, { id, payload: row.payload }, { payload });
    const lastError = row.lastError?.replace(pattern, '[erased]');
    if (lastError && lastError !== row.lastError)
      await writer.update(tx, { id, lastError: row.lastError }, { lastError });
  }
}
