import cookie from '@fastify/cookie';
import session, { type SessionStore } from '@fastify/session';
import type { FastifyInstance, FastifyRequest, Session } from 'fastify';
import { cookieAttributes, type Cookies } from './cookies';

/** The auth module provides this access to the stored sessions. */
interface Sessions {
  readonly cookieSecret: string;
  findSignInTime(id: string): Promise<Date | undefined>;
  end(id: string): Promise<void>;
}

export function databaseStore(sessions: Sessions): SessionStore {
  return {
    get(id, done) {
      sessions
        .findSignInTime(id)
        .then((time) => done(null, time ? ({ signedInAt: time.getTime() } as Session) : null), done);
    },
    // This stores nothing, because the auth module stores a session once, at sign-in. A request that is still
    // running therefore cannot bring back a session that has ended.
    set: (_id, _session, done) => done(),
    destroy(id, done) {
      sessions.end(id).then(() => done(), done);
    },
  };
}

/** Gives sessions to the routes of one scope. Routes outside it neither read nor set a cookie. */
export async function useSessions(
  scope: FastifyInstance,
  sessions: Sessions,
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

/** Reads the session cookie directly, so that a public route need not make a session object for every visitor. */
export async function hasSession(
  { headers }: FastifyRequest,
  sessions: Sessions,
  cookies: Cookies,
): Promise<boolean> {
  const signed = headers.cookie && cookie.parse(headers.cookie)[cookies.session.name];
  const id = signed && cookie.unsign(signed, sessions.cookieSecret).value;
  return !!id && (await sessions.findSignInTime(id)) !== undefined;
}
