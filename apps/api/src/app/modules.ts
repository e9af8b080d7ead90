import type { EntitySchema } from '@mikro-orm/core';
import { Secret } from '../db/stored-secret';
import { Activity } from '../modules/activity/activity.entity';
import {
  LeftOutStat,
  PageView,
  Rollup,
  TrafficNote,
  Visit,
  VisitorSalt,
  VisitStat,
} from '../modules/analytics/analytics.entity';
import { Admin, Challenge, Passkey, Session, Token } from '../modules/auth/auth.entity';
import { Message, MessageEntry } from '../modules/inbox/inbox.entity';
import { LimitHit } from '../modules/limits/limit.entity';
import { Notification } from '../modules/outbox/outbox.entity';
import { BlogEdition, Image, Post, PostRedirect, PostRevision, PostTag } from '../modules/posts/post.entity';

export const entities: EntitySchema[] = [
  Activity,
  Admin,
  BlogEdition,
  Challenge,
  Image,
  LeftOutStat,
  LimitHit,
  Message,
  MessageEntry,
  Notification,
  PageView,
  Passkey,
  Post,
  PostRedirect,
  PostRevision,
  PostTag,
  Rollup,
  Secret,
  Session,
  Token,
  TrafficNote,
  Visit,
  VisitorSalt,
  VisitStat,
];
