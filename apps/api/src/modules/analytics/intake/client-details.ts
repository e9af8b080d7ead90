import Bowser from 'bowser';
import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';

interface UserAgentDetails {
  readonly isBot: boolean;
  /** An unknown browser has an empty name. */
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
