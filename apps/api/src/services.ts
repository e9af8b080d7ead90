import type { Clock } from './clock';
import type { Config } from './config';
import { Database } from './db/database';
import { storedSecret } from './db/stored-secret';
import { entities } from './entities';
import { DashboardService } from './modules/analytics/dashboard.service';
import { TrafficService } from './modules/analytics/traffic.service';
import { ChallengeService } from './modules/auth/challenge.service';
import { PasskeyService } from './modules/auth/passkey.service';
import { SessionService } from './modules/auth/session.service';
import { TokenService } from './modules/auth/token.service';
import { InboxService } from './modules/inbox/inbox.service';
import { SubmissionService } from './modules/inbox/submission.service';
import { LimitService } from './modules/limits/limit.service';
import { PostService } from './modules/posts/post.service';

export interface Services {
  readonly challenges: ChallengeService;
  readonly clock: Clock;
  readonly dashboard: DashboardService;
  readonly inbox: InboxService;
  readonly limits: LimitService;
  readonly passkeys: PasskeyService;
  readonly posts: PostService;
  readonly sessions: SessionService;
  readonly submissions: SubmissionService;
  readonly tokens: TokenService;
  readonly traffic: TrafficService;
  /** Resolves when the database answers. */
  checkHealth(): Promise<void>;
  close(): Promise<void>;
}

/** Opens and migrates the database, and builds every service on it. */
export async function openServices(config: Config, clock: Clock): Promise<Services> {
  const db = await Database.open(config, entities);
  const limits = new LimitService(db, clock, await storedSecret(db, 'client-hash'));
  const traffic = new TrafficService(db, clock, config.site, limits);
  const sessions = new SessionService(db, clock, await storedSecret(db, 'session-cookie'));
  const tokens = new TokenService(db, clock, config, limits);
  const challenges = new ChallengeService(db, clock, limits);
  return {
    challenges,
    clock,
    dashboard: new DashboardService(db),
    inbox: new InboxService(db),
    limits,
    passkeys: new PasskeyService(db, clock, config, { challenges, limits, sessions, tokens }),
    posts: new PostService(db, clock),
    sessions,
    submissions: new SubmissionService(db, clock, limits, traffic),
    tokens,
    traffic,
    checkHealth: () => db.ping(),
    async close() {
      await traffic.settled();
      await db.close();
    },
  };
}
