import type { ActivityService } from '../activity/activity.service';
import type { CopyService } from '../copy/copy.service';
import type { LimitService } from '../limits/limit.service';
import type { OutboxService } from '../outbox/outbox.service';
import type { ChallengeService } from './challenge.service';
import type { SessionService } from './session.service';
import type { TokenService } from './token.service';

/** Lists the services of other modules that this one calls. */
export interface Needs {
  readonly activity: ActivityService;
  readonly copy: CopyService;
  readonly limits: LimitService;
  readonly outbox: OutboxService;
}

/** The services for accounts, passkeys and the team are built on these. */
export interface Dependencies extends Needs {
  readonly challenges: ChallengeService;
  readonly sessions: SessionService;
  readonly tokens: TokenService;
}
