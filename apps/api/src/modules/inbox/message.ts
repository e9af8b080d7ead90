import type { EnquiryMessage } from '@postern/contracts/inbox';
import type { Report } from '@postern/contracts/report';
import type { EnquiryRow, ReportRow } from './inbox.entity';

export function enquiryOf(row: EnquiryRow): Omit<EnquiryMessage, 'kind'> {
  return {
    id: row.id,
    date: row.date.toISOString(),
    name: row.name,
    email: row.email,
    company: row.company ?? null,
    phone: row.phone ?? null,
    service: row.service ?? null,
    message: row.message,
    source: row.source ?? null,
    medium: row.medium ?? null,
    campaign: row.campaign ?? null,
    landingPage: row.landingPage ?? null,
  };
}

export function reportOf(row: ReportRow): Report {
  const { id, date, title, description, location, contactEmail, isUrgent, status } = row;
  return { id, date: date.toISOString(), title, description, location, contactEmail, isUrgent, status };
}
