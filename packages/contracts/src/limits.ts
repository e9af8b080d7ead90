const minute = 60_000;

/** Lengths of text, in characters (code points), measured after trimming. */
export const maxLength = {
  line: 200,
  email: 254,
  location: 2000,
  message: 20_000,
} as const;

/** A page view's longer text is cut, not refused, so the view still counts. */
export const cutLength = { path: 2048, referrer: 2048, userAgent: 512, tag: 200 } as const;

const megabyte = 1024 * 1024;

export const maxBodyBytes = 256 * 1024;
export const maxPostBytes = megabyte;
export const maxImage = { bytes: 20 * megabyte, pixels: 50_000_000 } as const;

export interface RateLimit {
  /** What is counted, as the refusal names it. */
  readonly name: string;
  readonly max: number;
  readonly windowMs: number;
}

/** Each holds per client: an IPv4 address or an IPv6 /64. */
export const rateLimits = {
  submission: { name: 'submissions', max: 20, windowMs: 10 * minute },
  failedSignIn: { name: 'failed sign-ins', max: 20, windowMs: 10 * minute },
  challenge: { name: 'passkey prompts', max: 60, windowMs: 10 * minute },
  pageView: { name: 'page views', max: 600, windowMs: minute },
  pageLeave: { name: 'leave beacons', max: 600, windowMs: minute },
} as const satisfies Record<string, RateLimit>;

export const lifetimeMs = {
  token: 15 * minute,
  challenge: 5 * minute,
  session: 12 * 60 * minute,
  /** How long after signing in the operator may add a passkey without an enrollment link. */
  freshSignIn: 5 * minute,
  visitorSalt: 48 * 60 * minute,
  firstVisit: 90 * 24 * 60 * minute,
} as const;

/** Single page views and visits are deleted at this age. Their daily totals stay. */
export const pageViewMonths = 25;

/** How many daily backups the server keeps, and so for how many days erased data stays in them. */
export const dailyBackupsKept = 7;
