/** Says why a mail landed where it did. The names are stored, so never rename one. */
export const routingReasons = {
  own: 'This installation sent it.',
  bounce: 'It reports that a mail of ours did not arrive.',
  'delivery report': 'It is a delivery report that changes no reply.',
  thread: 'It answers a mail of this thread, or quotes its key.',
  'colleague reply': 'A colleague sent it to a participant, from their own mail program.',
  'colleague note': 'A colleague sent it to nobody who takes part, so it is internal.',
  'answer to note': 'It answers an internal note, so it is internal too.',
  'before first connection': 'It reached the mail server before Postern first connected.',
  forward: 'A colleague forwarded it.',
  'colleague recipient': 'A colleague sent it to someone who takes part in this open inquiry alone.',
  'colleague other': 'A colleague sent it, and it belongs to no thread.',
  address: 'It joined by its sender’s address alone, which anyone can forge.',
  'unproven reporter': 'It has a reporter’s address, but failed the mail provider’s check of the sender.',
  'security address': 'It was sent to the security address.',
  'deleted report': 'It answers a flaw report that was deleted.',
  'no sender': 'It names no sender to answer.',
  newsletter: 'It is a newsletter.',
  notice: 'A machine sent it.',
  'not a lead': 'Its sender is marked Not a Lead.',
  unreadable: 'It could not be read here. Open it in your mail program.',
  new: 'It belongs to no thread.',
  'by hand': 'A colleague put it here.',
} as const;

export type RoutingReason = keyof typeof routingReasons;

/** Mail in Other is deleted after this many days. */
export const keepOtherForDays = 30;
