import type { EntitySchema } from '@mikro-orm/core';
import { Secret } from './db/stored-secret';
import {
  LeftOutStat,
  PageStat,
  PageView,
  Visit,
  VisitorSalt,
  VisitStat,
} from './modules/analytics/analytics.entity';
import { Admin, Challenge, Passkey, Session, Token } from './modules/auth/auth.entity';
import { Enquiry, Report } from './modules/inbox/inbox.entity';
import { LimitHit } from './modules/limits/limit.entity';
import { Post } from './modules/posts/post.entity';

export const entities: EntitySchema[] = [
  Admin,
  Challenge,
  Enquiry,
  LeftOutStat,
  LimitHit,
  PageStat,
  PageView,
  Passkey,
  Post,
  Report,
  Secret,
  Session,
  Token,
  Visit,
  VisitorSalt,
  VisitStat,
];
