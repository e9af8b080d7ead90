import { serviceIds } from '@postern/content/service-ids';
import type { PageViewInput } from '@postern/contracts/page-view';
import ipaddr from 'ipaddr.js';
import type { Client } from '../platform/client';
import type { SeededRandom } from './seeded-random';

const userAgents = [
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1',
  'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0',
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
  'Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1',
  'SampleBot/1.0 (+https://example.com/bot)',
];

/** Each is the first byte of an address block, which gives a sample visitor a country. Nothing is sent to them. */
const addressBlocks = [73, 98, 24, 86, 91, 99, 1, 90, 126];

const campaignLink = (source: string, medium: string, campaign: string): Partial<PageViewInput> => ({
  utm: { source, medium, campaign },
});

const arrivals: readonly Partial<PageViewInput>[] = [
  { referrer: 'https://search.example.com/' },
  {},
  { referrer: 'https://news.example.com/item' },
  { referrer: 'https://social.example.com/' },
  campaignLink('newsletter', 'email', 'sample-monthly-notes'),
  { referrer: 'https://code.example.com/advisories' },
  campaignLink('conference', 'talk', 'sample-conference-talk'),
  { referrer: 'https://auditor.example.com/partners' },
];

const sitePaths = [
  '/services',
  ...serviceIds.map((id) => `/services/${id}`),
  '/sample-report',
  '/about',
  '/blog',
  '/contact',
  '/why',
];
const missingPaths = ['/prices', '/careers', '/blog/old-sample'];

export interface SampleVisit {
  readonly client: Client;
  readonly views: readonly PageViewInput[];
}

function pickEntryPath(random: SeededRandom, postPaths: readonly string[]): string {
  const landsOnPost = postPaths.length > 0 && random.next() < 0.5;
  return random.pickWeighted(landsOnPost ? postPaths : ['/', ...sitePaths]);
}

/** @param postPaths the posts that have been published by then, newest first */
export function sampleVisit(random: SeededRandom, postPaths: readonly string[]): SampleVisit {
  const address = new ipaddr.IPv4([
    random.pickWeighted(addressBlocks),
    128 + random.integerBelow(32),
    random.integerBelow(256),
    1 + random.integerBelow(250),
  ]);
  const notFound = random.next() < 0.015;
  const entry = notFound ? random.pickWeighted(missingPaths) : pickEntryPath(random, postPaths);
  const blank = { referrer: null, userAgent: null };
  const views = [{ ...blank, ...random.pickWeighted(arrivals), path: entry, notFound }];
  while (random.next() < 0.48)
    views.push({ ...blank, path: random.pickWeighted(sitePaths), notFound: false });
  return { client: { address, userAgent: random.pickWeighted(userAgents), siteHost: 'localhost' }, views };
}
