import { channels } from '@postern/contracts/outbox';
import type { SecurityFacts } from '@postern/contracts/security';
import type { PageState } from '@postern/contracts/site';
import type { Config } from '../../platform/config';
import { cookiesFor } from '../../http/cookies';
import { securityHeaders } from '../../http/security-headers';

/** @param day the site's day, as YYYY-MM-DD */
export function baseState(config: Config, day: string): PageState {
  return { settings: config.site, year: Number(day.slice(0, 4)) };
}

/** Read from what the server really uses, so the security page cannot drift from it. */
export function securityFacts(config: Config): SecurityFacts {
  return {
    headers: Object.entries(securityHeaders(config.secure)),
    cookies: Object.values(cookiesFor(config.secure)).map(({ name, purpose, lifetimeMs }) => ({
      name,
      purpose,
      lifetimeMs,
    })),
    notifications: channels.filter((channel) => (channel === 'mail' ? config.mail : config.webhookUrl)),
    secureCookies: config.secure,
    database: config.databaseUrl ? 'PostgreSQL' : 'SQLite',
  };
}
