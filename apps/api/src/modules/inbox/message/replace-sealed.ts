import { CaseLink, Seal } from '../store/case.entity';
import { MessageEntry } from '../store/inbox.entity';
import { Attachment, ThreadEntry, WholeText } from '../store/thread.entity';
import type { ReceivedFile } from './attachment.service';
import type { OpenMessage } from './open-message';
import type { Sealer } from './sealer';
import { hashBody } from './store-message';
import { mailedReportTitle } from './subjects';

/** Holds all of a report's texts and files, encrypted by one sealer. Each later part is under its row's id. */
export interface SealedParts {
  readonly sealer: Sealer;
  readonly body: string;
  readonly isSubjectInBody: boolean;
  readonly location: string;
  readonly entries: ReadonlyMap<number, { readonly text: string; readonly subject: string | null }>;
  readonly wholeTexts: ReadonlyMap<number, string>;
  readonly notes: ReadonlyMap<number, string>;
  /** These are in the order of the attachments' ids. */
  readonly files: readonly ReceivedFile[];
}

/** Replaces all that a report holds by the same under another seal. Prune the attachments after the commit. */
export async function replaceSealed(opened: OpenMessage, parts: SealedParts): Promise<void> {
  const { sealer, body, location, entries, wholeTexts, notes, files } = parts;
  const { tx, row: message } = opened;
  const { attachments } = opened.context;
  Object.assign(message, { body, location, bodyHash: hashBody(body), isSealed: true, fingerprint: null });
  if (parts.isSubjectInBody) {
    message.subject = null;
    if (message.kind === 'report') message.heading = mailedReportTitle;
  }
  for (const [id, texts] of entries)
    await tx.nativeUpdate(ThreadEntry, { id }, { ...texts, fingerprint: null });
  for (const [entry, text] of wholeTexts) await tx.nativeUpdate(WholeText, { entry }, { text });
  for (const [id, text] of notes) await tx.nativeUpdate(MessageEntry, { id }, { text, fingerprint: null });
  await attachments.release(tx, { message: message.id });
  const rows = await tx.find(Attachment, { message }, { orderBy: { id: 'asc' } });
  for (const [index, file] of files.entries())
    Object.assign(rows[index] ?? {}, await attachments.keep(tx, file));
  await storeSeal(opened, sealer);
  for (const link of await tx.find(CaseLink, { message }))
    link.caseKey = await sealer.keyForLink(link.recipient);
  await opened.unindex();
}

export async function storeSeal({ tx, row: message }: OpenMessage, { seal }: Sealer): Promise<void> {
  const { caseRecipient, noteRecipient, recipients, keys, isMixed = false } = seal;
  await tx.nativeDelete(Seal, { message });
  await tx.insert(Seal, { message, caseRecipient, noteRecipient, recipients, keys, isMixed });
}
