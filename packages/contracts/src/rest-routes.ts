import * as z from 'zod/mini';
import { imageUploadPath } from './media';
import { analyticsApiPaths, dailyStatSchema, popularPageSchema, recentViewSchema } from './analytics';
import {
  adminAccountSchema,
  assertionSchema,
  attestationSchema,
  authApiPaths,
  bypassSchema,
  enrollSchema,
} from './auth';
import { enquirySchema } from './enquiry';
import { exportQuerySchema, inboxExportPath } from './inbox';
import { leftOutReasons, pageLeaveSchema, pageViewSchema } from './page-view';
import { apiPaths } from './paths';
import { postQuerySchema } from './post';
import { reportSchema } from './report';
import { reportStatuses } from './workflow';

export interface RestRoute {
  readonly method: 'GET' | 'POST';
  readonly path: string;
  readonly summary: string;
  /** Left out, anyone may call it. */
  readonly needs?: 'a session' | 'an enrollment link or a fresh sign-in';
  readonly query?: z.ZodMiniObject;
  readonly body?: z.ZodMiniObject | 'an image';
  readonly isIdempotent?: true;
  /** Left out, 200. */
  readonly status?: 201 | 204;
  readonly answer?: z.ZodMiniType | 'a file';
}

export const errorSchema = z.object({
  message: z.string(),
  errors: z.optional(z.record(z.string(), z.string())),
  success: z.optional(z.literal(false)),
  shouldRegister: z.optional(z.literal(true)),
});

const done = z.object({ success: z.literal(true) });
const webAuthnOptions = z.looseObject({ challenge: z.string() });
const { title, description, location, contactEmail } = reportSchema.shape;
const needs = 'a session';
const mayEnroll = 'an enrollment link or a fresh sign-in';

const postSchema = z.object({
  id: z.int(),
  slug: z.string(),
  title: z.string(),
  content: z.optional(z.string()),
  author: z.string(),
  publishedAt: z.iso.datetime(),
  publishedOn: z.iso.date(),
  tags: z.nullable(z.array(z.string())),
  isPublished: z.boolean(),
  excerpt: z.string(),
  readingMinutes: z.int(),
});

/** The source of docs/api.md and docs/openapi.json. A test holds it to the running server. */
export const restRoutes: readonly RestRoute[] = [
  {
    method: 'POST',
    path: apiPaths.contact,
    summary: 'Sends an enquiry',
    body: enquirySchema,
    isIdempotent: true,
    answer: z.extend(done, { message: z.string() }),
  },
  {
    method: 'POST',
    path: apiPaths.reports,
    summary: 'Submits a security report',
    body: reportSchema,
    isIdempotent: true,
    status: 201,
    answer: z.object({
      id: z.int(),
      title,
      description,
      location,
      contactEmail,
      isUrgent: z.boolean(),
      date: z.iso.datetime(),
      status: z.enum(reportStatuses),
    }),
  },
  {
    method: 'GET',
    path: apiPaths.posts,
    summary: 'Lists published posts, newest first',
    query: postQuerySchema,
    answer: z.array(postSchema),
  },
  {
    method: 'POST',
    path: apiPaths.pageView,
    summary: 'Counts a page view',
    body: pageViewSchema,
    answer: z.object({ counted: z.boolean(), reason: z.optional(z.enum(leftOutReasons)) }),
  },
  {
    method: 'POST',
    path: apiPaths.pageLeave,
    summary: 'Says how long a page was visible',
    body: pageLeaveSchema,
    status: 204,
  },
  {
    method: 'GET',
    path: apiPaths.security,
    summary: 'Gives the facts on the security page',
    answer: z.object({
      headers: z.array(z.array(z.string())),
      cookies: z.array(z.object({ name: z.string(), purpose: z.string(), lifetimeMs: z.int() })),
      notifications: z.array(z.string()),
      secureCookies: z.boolean(),
      database: z.string(),
    }),
  },
  {
    method: 'GET',
    path: '/healthz',
    summary: 'Answers 200 when the database does, else 503',
    answer: z.object({ status: z.literal('ok') }),
  },
  {
    method: 'GET',
    path: authApiPaths.status,
    summary: 'Says whether this browser is signed in',
    answer: z.object({ isAuthenticated: z.boolean(), hasCredentials: z.boolean() }),
  },
  {
    method: 'GET',
    path: authApiPaths.qrCode,
    summary: "Draws the login page's QR code",
    answer: z.object({ qrCode: z.string(), hasCredentials: z.boolean() }),
  },
  {
    method: 'GET',
    path: authApiPaths.loginOptions,
    summary: 'Begins a sign-in, or answers 400 with `shouldRegister`',
    answer: webAuthnOptions,
  },
  {
    method: 'POST',
    path: authApiPaths.login,
    summary: 'Opens a session for a WebAuthn assertion',
    body: assertionSchema,
    answer: done,
  },
  {
    method: 'POST',
    path: authApiPaths.enroll,
    summary: 'Sets the enrollment cookie',
    body: enrollSchema,
    answer: done,
  },
  {
    method: 'GET',
    path: authApiPaths.registerOptions,
    summary: 'Begins adding a passkey',
    needs: mayEnroll,
    answer: webAuthnOptions,
  },
  {
    method: 'POST',
    path: authApiPaths.register,
    summary: 'Stores the passkey in a WebAuthn attestation, and opens a session',
    needs: mayEnroll,
    body: attestationSchema,
    answer: done,
  },
  {
    method: 'GET',
    path: authApiPaths.bypass,
    summary: 'Opens a session for a one-time token',
    query: bypassSchema,
    answer: done,
  },
  {
    method: 'POST',
    path: authApiPaths.recover,
    summary: 'Mails an enrollment link to the operator',
    body: adminAccountSchema,
    answer: done,
  },
  { method: 'POST', path: authApiPaths.logout, summary: 'Ends the session', answer: done },
  {
    method: 'GET',
    path: analyticsApiPaths.stats,
    summary: 'Lists each day that had views, newest first, with time on site in minutes',
    needs,
    answer: z.array(dailyStatSchema),
  },
  {
    method: 'GET',
    path: analyticsApiPaths.recentViews,
    summary: 'Lists the newest 100 views',
    needs,
    answer: z.array(recentViewSchema),
  },
  {
    method: 'GET',
    path: analyticsApiPaths.popularPages,
    summary: 'Lists the 100 most viewed paths',
    needs,
    answer: z.array(popularPageSchema),
  },
  {
    method: 'GET',
    path: inboxExportPath,
    summary: 'Exports every message',
    needs,
    query: exportQuerySchema,
    answer: 'a file',
  },
  {
    method: 'POST',
    path: imageUploadPath,
    summary: 'Stores an image for a post',
    needs,
    body: 'an image',
    status: 201,
    answer: z.object({ path: z.string(), width: z.int(), height: z.int() }),
  },
];
