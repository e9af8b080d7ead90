import { serviceIds } from '@postern/content/service-ids';
import type { PageViewInput } from '@postern/contracts/page-view';
import ipaddr from 'ipaddr.js';
import type { Client } from '../platform/client';
import type { Dice } from './seeded-random';

const userAgents = [
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36',
  'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1',
  'Mozilla/5.0 (X11; Linux x86_64; rv:140.0) Gecko/20100101 Firefox/140.0',
  'Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36 Edg/140.0.0.0',
  'Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Mobile Safari/537.36',
  'Mozilla/5.0 (iPad; CPU OS 18_0 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1',
  'SampleBot/1.0 (+https://example.com/bot)',
];

/** The first bytes of address blocks, so that the sample has countries. They are only looked up in the shipped file. */
const blocks = [73, 98, 24, 86, 91, 99, 1, 90, 126];

const tagged = (source: string, medium: string, campaign: string): Partial<PageViewInput> => ({
  utm: { source, medium, campaign },
});

const arrivals: readonly Partial<PageViewInput>[] = [
  { referrer: 'https://search.example.com/' },
  {},
  { referrer: 'https://news.example.com/item' },
  { referrer: 'https://social.example.com/' },
  tagged('newsletter', 'email', 'sample-monthly-notes'),
  { referrer: 'https://code.example.com/advisories' },
  tagged('conference', 'talk', 'sample-conference-talk'),
  { referrer: 'https://auditor.example.com/partners' },
];

const onward = [
  '/services',
  ...serviceIds.map((id) => `/services/${id}`),
  '/sample-report',
  '/about',
  '/blog',
  '/contact',
  '/why',
];
const missing = ['/pricing', '/careers', '/blog/old-sample'];

export interface SampleVisit {
  readonly client: Client;
  readonly views: readonly PageViewInput[];
}

/** @param posts the paths of those that are out, newest first */
export function sampleVisit(dice: Dice, posts: readonly string[]): SampleVisit {
  const address = new ipaddr.IPv4([
    dice.pick(blocks),
    128 + dice.below(32),
    dice.below(256),
    1 + dice.below(250),
  ]);
  const notFound = dice.roll() < 0.015;
  const entry = dice.pick(
    notFound ? missing : posts.length > 0 && dice.roll() < 0.5 ? posts : ['/', ...onward],
  );
  const blank = { referrer: null, userAgent: null };
  const views = [{ ...blank, ...dice.pick(arrivals), path: entry, notFound }];
  while (dice.roll() < 0.48) views.push({ ...blank, path: dice.pick(onward), notFound: false });
  return { client: { address, userAgent: dice.pick(userAgents), siteHost: 'localhost' }, views };
}
