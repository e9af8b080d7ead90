export const openStages = ['new', 'replied', 'qualified', 'proposal'] as const;
export const enquiryStatuses = [...openStages, 'won', 'lost'] as const;
export const reportStatuses = ['pending', 'triaged', 'resolved', 'dismissed'] as const;

/** Mail that is neither a lead nor a report is of the kind `other`. It is in no figure, and in no export of the inbox. */
export const kinds = ['enquiry', 'report', 'other'] as const;

export type Kind = (typeof kinds)[number];
export type EnquiryStatus = (typeof enquiryStatuses)[number];
export type ReportStatus = (typeof reportStatuses)[number];
export type Status = EnquiryStatus | ReportStatus;

/** The statuses of each kind of message, in their usual order. */
export const statusesByKind: Readonly<Record<Kind, readonly Status[]>> = {
  enquiry: enquiryStatuses,
  report: reportStatuses,
  other: [],
};

export const closedStatuses: readonly Status[] = ['won', 'lost', 'resolved', 'dismissed'];

export function isClosed(status: Status): boolean {
  return closedStatuses.includes(status);
}

export const folders = ['open', 'closed', 'other', 'spam'] as const;

export type Folder = (typeof folders)[number];

/**
 * Says why a conversation is on Today: it is an urgent report, it is our turn, our last mail failed, or it is a proposal
 * with no answer. The most pressing comes first.
 */
export type Need = 'urgent' | 'turn' | 'failed' | 'silent';

/** The contact page promises a reply within this time. */
export const replyWithinMs = 24 * 60 * 60_000;

/** The counts of unread and due messages stop at this number, so they stay fast however large the inbox grows. */
export const maxCount = 1000;

export const formatCappedCount = (count: number): string =>
  count < maxCount ? String(count) : `${maxCount - 1}+`;
