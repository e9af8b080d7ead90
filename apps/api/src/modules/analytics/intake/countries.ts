import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import ipaddr from 'ipaddr.js';
import { Reader, type Response } from 'mmdb-lib';
import type { Client } from '../../../platform/client';
import { errorCode, SetupError } from '../../../platform/errors';

type Address = Client['address'];

/** The MMDB format leaves a record's fields to its publisher. */
interface CountryRecord {
  /** ip-location-db and IPinfo Lite have this. */
  readonly country_code?: unknown;
  /** MaxMind and DB-IP have an object here, and IPinfo's other files have the code. */
  readonly country?: { readonly iso_code?: unknown };
  /** For some networks, MaxMind knows only where they are registered. */
  readonly registered_country?: { readonly iso_code?: unknown };
}

function readCountry(record: unknown): string | undefined {
  const { country_code, country, registered_country } = (record ?? {}) as CountryRecord;
  return [country_code, country?.iso_code, country, registered_country?.iso_code].find(
    (code): code is string => typeof code === 'string' && /^[A-Z]{2}$/.test(code),
  );
}

/** Looks for a country among the file's first thousand IPv4 networks. */
function hasCountries(reader: Reader<Response>): boolean {
  let start = 0;
  for (let count = 0; count < 1000 && start < 2 ** 32; count++) {
    const [record, prefixLength] = reader.getWithPrefixLength(ipaddr.IPv4.parse(String(start)).toString());
    if (readCountry(record)) return true;
    start += 2 ** (32 - prefixLength);
  }
  return false;
}

/** Reads the operator's own country database, or throws a `SetupError` that says what is wrong with it. */
export function openCountryFile(file: string): Reader<Response> {
  let problem = 'has no countries for IPv4 addresses. Use a country database, and not one of networks (ASN).';
  try {
    const reader = new Reader(readFileSync(file));
    if (hasCountries(reader)) return reader;
  } catch (error) {
    const { syscall } = error as NodeJS.ErrnoException;
    problem = syscall
      ? `cannot be read (${errorCode(error)}). Name a file that this user can read.`
      : 'is not a whole MMDB file. Download the .mmdb edition, and unpack it if it is an archive.';
  }
  throw new SetupError(`GEOIP_FILE ${file} ${problem}`);
}

function openShippedFile(family: string): Reader<Response> {
  const file = createRequire(import.meta.url).resolve(
    `@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country-${family}.mmdb`,
  );
  return new Reader(readFileSync(file));
}

/** Finds the country of an address, in the operator's file if there is one, and otherwise in the shipped data. */
export class Countries {
  /** The shipped data has a file for each address family, which is read on first use. */
  private readonly readers: { ipv4?: Reader<Response>; ipv6?: Reader<Response> };

  constructor(file: string | undefined) {
    const reader = file === undefined ? undefined : openCountryFile(file);
    this.readers = { ipv4: reader, ipv6: reader };
  }

  /** Returns the country's two-letter code, or an empty string if it is unknown. */
  lookUp(address: Address): string {
    // A private or reserved address is in no country, though the shipped data gives some of them one.
    if (address.range() !== 'unicast') return '';
    const family = address.kind();
    const reader = (this.readers[family] ??= openShippedFile(family));
    // In a file of IPv4 alone, the library would take the start of an IPv6 address for an IPv4 address.
    if (family === 'ipv6' && reader.metadata.ipVersion === 4) return '';
    return readCountry(reader.get(address.toString())) ?? '';
  }
}
