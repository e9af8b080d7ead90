import { defineEntity, type InferEntity } from '@mikro-orm/core';
import type { ReportStatus } from '@postern/contracts/report';

export const Enquiry = defineEntity({
  name: 'Enquiry',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    date: p.datetime(),
    name: p.text(),
    email: p.text(),
    company: p.text().nullable(),
    phone: p.text().nullable(),
    service: p.text().nullable(),
    message: p.text(),
    source: p.text().nullable(),
    medium: p.text().nullable(),
    campaign: p.text().nullable(),
    landingPage: p.text().nullable(),
    /** A hash of the idempotency key and the fields, by which a repeat is known. */
    fingerprint: p.text().nullable().unique(),
  }),
});

export const Report = defineEntity({
  name: 'Report',
  properties: (p) => ({
    id: p.integer().primary().autoincrement(),
    date: p.datetime(),
    title: p.text(),
    description: p.text(),
    location: p.text(),
    contactEmail: p.text(),
    isUrgent: p.boolean(),
    status: p.text().$type<ReportStatus>(),
    fingerprint: p.text().nullable().unique(),
  }),
});

export type EnquiryRow = InferEntity<typeof Enquiry>;
export type ReportRow = InferEntity<typeof Report>;
