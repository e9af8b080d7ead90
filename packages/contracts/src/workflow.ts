export const enquiryStatuses = ['new', 'replied', 'qualified', 'won', 'lost'] as const;
export const reportStatuses = ['pending', 'triaged', 'resolved', 'dismissed'] as const;

export type EnquiryStatus = (typeof enquiryStatuses)[number];
export type ReportStatus = (typeof reportStatuses)[number];
export type Status = EnquiryStatus | ReportStatus;

/** Each kind's statuses, in the order that it moves through them. */
export const statusesByKind: Readonly<Record<'enquiry' | 'report', readonly Status[]>> = {
  enquiry: enquiryStatuses,
  report: reportStatuses,
};

export function isClosed(status: Status): boolean {
  return ['won', 'lost', 'resolved', 'dismissed'].includes(status);
}

export const folders = ['open', 'closed', 'spam'] as const;

export type Folder = (typeof folders)[number];

/** The reply that the contact page promises. */
export const replyWithinMs = 24 * 60 * 60_000;

/** Counting stops here, so that it costs the same however large the inbox grows. */
export const maxCount = 1000;
