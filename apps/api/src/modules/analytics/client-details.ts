import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Bowser from 'bowser';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import { Reader, type Response } from 'mmdb-lib';
import type { Client } from '../../platform/client';

interface UserAgentDetails {
  readonly isBot: boolean;
  /** This is empty for an unknown browser. */
  readonly browser: string;
}

const knownBrowsers = new Set(Object.values(Bowser.BROWSER_MAP));

/** The results are cached, because a few user agents make up nearly all views. */
const userAgentCache = new LRUCache<string, UserAgentDetails>({ max: 1000 });

export function parseUserAgent(userAgent: string): UserAgentDetails {
  const cached = userAgentCache.get(userAgent);
  if (cached) return cached;
  // For a browser that it does not know, the parser returns whatever the text begins with.
  const name = userAgent && Bowser.getParser(userAgent, true).getBrowserName();
  const details = { isBot: isbot(userAgent), browser: knownBrowsers.has(name) ? name : '' };
  userAgentCache.set(userAgent, details);
  return details;
}

/** IPv4 and IPv6 each have a file of countries, which is read on first use. */
const countryReaders = new Map<string, Reader<Response>>();

/** Returns the two-letter code of the client's country, or an empty string if it is unknown. */
export function lookUpCountry({ address }: Client): string {
  const family = address.kind();
  let reader = countryReaders.get(family);
  if (!reader) {
    const file = createRequire(import.meta.url).resolve(
      `@ip-location-db/geo-whois-asn-country-mmdb/geo-whois-asn-country-${family}.mmdb`,
    );
    reader = new Reader(readFileSync(file));
    countryReaders.set(family, reader);
  }
  const record = reader.get(address.toString()) as { country_code?: string } | null;
  return record?.country_code ?? '';
}
