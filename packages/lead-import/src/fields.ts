export const tableKinds = ['deals', 'contacts', 'companies'] as const;

export type TableKind = (typeof tableKinds)[number];

export const formatLabels = {
  hubspot: 'HubSpot',
  pipedrive: 'Pipedrive',
  spreadsheet: 'Spreadsheet',
} as const;

export type Format = keyof typeof formatLabels;

export const fieldLabels = {
  dealId: 'Deal ID',
  title: 'Deal title',
  stage: 'Stage',
  status: 'Open, won or lost',
  value: 'Value',
  currency: 'Currency',
  arrivedAt: 'Arrival date',
  closedAt: 'Closing date',
  wonAt: 'Date won',
  lostAt: 'Date lost',
  lostReason: 'Why lost',
  owner: 'Owner',
  source: 'Source',
  referrer: 'Referrer',
  service: 'Service',
  notes: 'Notes',
  personId: 'Contact ID',
  person: 'Contact name',
  firstName: 'First name',
  lastName: 'Last name',
  email: 'Email',
  phone: 'Phone',
  companyId: 'Company ID',
  company: 'Company',
  domain: 'Company domain',
  renewOn: 'Renewal date',
} as const;

export type Field = keyof typeof fieldLabels;

const companyFields = ['companyId', 'company', 'domain', 'renewOn'] as const;

export const fieldsByKind: Readonly<Record<TableKind, readonly Field[]>> = {
  deals: Object.keys(fieldLabels) as Field[],
  contacts: ['personId', 'person', 'firstName', 'lastName', 'email', 'phone', ...companyFields],
  companies: [...companyFields, 'notes', 'personId', 'person', 'email'],
};

/** Several columns can give one of these. */
export const repeatableFields: readonly Field[] = ['notes', 'email', 'phone', 'domain'];

/** A CRM has several columns for each of these, such as `Associated Company` beside `Associated Company (Primary)`. */
export const associationFields: readonly Field[] = ['personId', 'person', 'companyId', 'company'];

/** A row must have one of these to be worth anything. */
export const namingFields: readonly Field[] = [
  'title',
  'person',
  'firstName',
  'lastName',
  'email',
  'company',
  'domain',
];
