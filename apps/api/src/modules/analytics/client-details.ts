import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Bowser from 'bowser';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import { Reader, type Response } from 'mmdb-lib';
import type { Client } from '../../platform/client';

interface Software {
  readonly isBot: boolean;
  readonly browser: string;
}

const knownBrowsers = new Set(Object.values(Bowser.BROWSER_MAP));

/** A few user agents make up nearly all views. */
const software = new LRUCache<string, Software>({ max: 1000 });

export function softwareOf(userAgent: string): Software {
  let known = software.get(userAgent);
  if (!known) {
    // For a browser that it does not know, the parser gives whatever the text begins with.
    const name = userAgent && Bowser.getParser(userAgent, true).getBrowserName();
    known = { isBot: isbot(userAgent), browser: knownBrowsers.has(name) ? name : '' };
    software.set(userAgent, known);
  }
  return known;
}

const countries = new Map<string, Reader<Response>>();

/** The country's code, or nothing. It is looked up in a file that is read on first use. */
export function countryOf({ address }: Client): string {
  const family = address.kind();
  let reader = countries.get(family);
  if (!reader) {
    const file = createRequire(import.meta.url).resolve(
      `@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country-${family}.mmdb`,
    );
    reader = new Reader(readFileSync(file));
    countries.set(family, reader);
  }
  return (reader.get(address.toString()) as { country_code?: string } | null)?.country_code ?? '';
}
