import type { findingSchema } from './schema/sample-report';
import type { Defaults } from './schema/parts';

export type Finding = Defaults<typeof findingSchema>;

/** This finding is fictional. It appears beside the home page's headline and is also part of the sample report. */
export const sampleFinding: Finding = {
  id: 'F-02',
  title: 'Any user can read and edit another tenant’s invoices',
  severity: 'High',
  cvss: { score: '8.1', vector: 'CVSS:3.1/AV:N/AC:L/PR:L/UI:N/S:U/C:H/I:H/A:N' },
  weakness: 'CWE-639',
  standard: 'OWASP API1:2023',
  asset: 'api.example.com',
  summary:
    'The API loads an invoice by its ID without checking which tenant owns it. Signed in to tenant A, we read an invoice belonging to tenant B and changed the bank account it is paid to.',
  impact:
    'Invoice IDs are sequential, so any customer could collect every other customer’s invoices and redirect payment on those still unpaid. We confirmed this between our two test tenants only.',
  cause: { place: 'data/invoices.ts:27', note: 'findInvoice filters by ID alone.' },
  evidence: [
    { text: 'PATCH /v1/invoices/48213 HTTP/1.1' },
    { text: 'Host: api.example.com' },
    { text: 'Authorization: Bearer <tenant-a>', marked: true },
    { text: '' },
    { text: '{"payTo":"TEST-0001"}' },
    { text: '' },
    { text: 'HTTP/1.1 200 OK' },
    { text: '' },
    { text: '{"tenant":"b","payTo":"TEST-0001"}', marked: true },
  ],
  fix: 'Scope every invoice query to the tenant in the verified token, in the shared data layer. Return 404 for any other tenant’s invoice.',
  retest: {
    status: 'Fixed',
    note: 'Cross-tenant reads and writes now return 404 for every role. The PDF and bulk export routes apply the same check.',
  },
};
