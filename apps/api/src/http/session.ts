import cookie from '@fastify/cookie';
import session, { type SessionStore } from '@fastify/session';
import type { FastifyInstance, FastifyRequest, Session } from 'fastify';
import type { SessionService, SignInMethod } from '../modules/auth/session.service';
import { clientOf } from './client-of';
import { cookieAttributes, type Cookies } from './cookies';

export function databaseStore(sessions: SessionService): SessionStore {
  return {
    get(id, done) {
      sessions
        .signedInAt(id)
        .then((time) => done(null, time ? ({ signedInAt: time.getTime() } as Session) : null), done);
    },
    // A session is stored once, by `openSession`. So a request in flight cannot bring back one that has ended.
    set: (_id, _session, done) => done(),
    destroy(id, done) {
      sessions.end(id).then(() => done(), done);
    },
  };
}

/** Gives sessions to this scope's routes alone. The others neither read nor set a cookie. */
export async function useSessions(
  scope: FastifyInstance,
  sessions: SessionService,
  cookies: Cookies,
  secure: boolean,
): Promise<void> {
  await scope.register(cookie, { parseOptions: cookieAttributes(secure) });
  await scope.register(session, {
    secret: sessions.cookieSecret,
    store: databaseStore(sessions),
    cookieName: cookies.session.name,
    cookie: { ...cookieAttributes(secure), maxAge: cookies.session.lifetimeMs },
    saveUninitialized: false,
    rolling: false,
  });
}

export async function openSession(
  request: FastifyRequest,
  sessions: SessionService,
  method: SignInMethod,
): Promise<void> {
  await request.session.regenerate();
  request.session.signedInAt = (
    await sessions.open(request.session.sessionId, method, clientOf(request))
  ).getTime();
  // Left to itself, the plugin sends no Secure cookie behind a proxy that it does not trust.
  await request.session.save();
}

/** For a route outside the session's scope, which is spared the cost of making a session for every visitor. */
export function sessionIdOf(
  { headers }: FastifyRequest,
  sessions: SessionService,
  cookies: Cookies,
): string | undefined {
  const signed = headers.cookie && cookie.parse(headers.cookie)[cookies.session.name];
  return (signed && cookie.unsign(signed, sessions.cookieSecret).value) || undefined;
}
