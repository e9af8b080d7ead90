import parseAddressList from 'nodemailer/lib/addressparser';

export interface NamedAddress {
  readonly name: string;
  /** The address is not checked to be valid, and is empty if the entry has only a name. */
  readonly address: string;
}

/** Reads a list of addresses as a mail's header has it, each with or without a name. */
export function parseAddresses(header: string): NamedAddress[] {
  return parseAddressList(header, { flatten: true }).map(({ name, address = '' }) => ({ name, address }));
}
