import * as z from 'zod/mini';
import { dayField } from './dashboard';
import { maxLength } from './limits';
import { boundedText, emailAddress } from './text';
import { enquiryStatuses } from './workflow';

/** These limit all the files of one import together. */
export const maxLeadImport = { bytes: 50 * 1024 * 1024, rows: 50_000 } as const;

/** A date such as 03/04/2026 has either the month or the day first. */
export const dateOrders = ['mdy', 'dmy'] as const;

/** A deal has at most this many people, a person this many addresses, and a client this many domains. */
export const maxListLength = 100;

const valueError = 'Value must be an amount from 0 to 1,000,000,000';

function listOf<Item extends z.ZodMiniType>(label: string, item: Item): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(maxListLength, `There can be at most ${maxListLength} ${label}`));
}

function textOrNull(label: string, max: number = maxLength.line): z.ZodMiniNullable<z.ZodMiniString<string>> {
  return z.nullable(boundedText(label, 1, max));
}

/** A record has the same key in every export. It is a hash, so it holds no name or address. */
const key = z.string().check(z.regex(/^[0-9a-f]{32}$/, 'The key must be 32 hexadecimal digits'));

/** These say where a record was first met, so that a refusal can name the place. */
const place = { file: z.string().check(z.maxLength(1000)), line: z.int() };

/** A contact or a deal carries this much of its client, so that it can be stored by itself. */
const companySchema = z.object({
  key,
  name: boundedText('Company', 1, maxLength.line),
  /** They are in lower case, and may include a free-mail domain. */
  domains: listOf('domains', boundedText('Domain', 1, maxLength.email)),
});

const personSchema = z.object({
  key,
  /** It is empty if the files give only an address or a phone number. */
  name: boundedText('Name', 0, maxLength.line),
  /** They are in lower case. A person who is known only by name has none. */
  emails: listOf('addresses', emailAddress),
  phone: textOrNull('Phone'),
  client: z.nullable(companySchema),
});

export const importedClientSchema = z.extend(companySchema, {
  ...place,
  renewOn: z.nullable(dayField('The renewal date')),
  notes: textOrNull('Notes', maxLength.message),
});

export const importedContactSchema = z.extend(personSchema, place);

export const importedDealSchema = z
  .object({
    key,
    ...place,
    title: textOrNull('Title'),
    stage: z.enum(enquiryStatuses),
    /** The value is in US dollars, and has no fraction of a cent. */
    value: z.nullable(z.number(valueError).check(z.gte(0, valueError), z.lte(1e9, valueError))),
    /** Only an open deal can lack it. */
    arrivedAt: z.nullable(z.iso.datetime()),
    /** It can be before the arrival, since a CRM dates a past deal from the day on which it was typed in. */
    closedAt: z.nullable(z.iso.datetime()),
    lostReason: textOrNull('Reason', maxLength.location),
    /** This is a name or an address, as the file has it. */
    owner: textOrNull('Owner'),
    source: textOrNull('Source'),
    referrer: textOrNull('Referrer'),
    service: textOrNull('Service'),
    notes: textOrNull('Notes', maxLength.message),
    /** The main contact is first. A deal can have no people. */
    people: listOf('people', personSchema),
    client: z.nullable(companySchema),
  })
  .check(
    z.refine(
      ({ stage, arrivedAt, closedAt }) =>
        stage === 'won' || stage === 'lost' ? arrivedAt !== null && closedAt !== null : closedAt === null,
      'A deal must have a closing date if it is won or lost, and none while it is open',
    ),
  );

export type DateOrder = (typeof dateOrders)[number];
export type ImportedClient = z.output<typeof importedClientSchema>;
export type ImportedContact = z.output<typeof importedContactSchema>;
export type ImportedDeal = z.output<typeof importedDealSchema>;
