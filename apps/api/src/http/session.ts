import cookie from '@fastify/cookie';
import session, { type SessionStore } from '@fastify/session';
import type { FastifyInstance, FastifyRequest, Session } from 'fastify';
import type { SignedInActor, SignIn } from '../platform/actor';
import { cookieAttributes, type Cookies } from './cookies';

/** The auth module provides this access to the stored sessions. */
interface Sessions {
  readonly cookieSecret: string;
  findSignIn(id: string): Promise<SignIn | undefined>;
  end(id: string): Promise<void>;
}

export function databaseStore(sessions: Sessions): SessionStore {
  return {
    get(id, done) {
      sessions.findSignIn(id).then((signIn) => done(null, signIn ? ({ signIn } as Session) : null), done);
    },
    // The store saves nothing here, because the auth module stores a session once, at sign-in. A request that is still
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
  // The plugin would clear an ended session's cookie. By the time that a slow answer arrives, the cookie may be a new one.
  scope.addHook('onRequest', (request, _reply, done) => {
    if (!request.session.signIn) request.cookies[cookies.session.name] = undefined;
    done();
  });
}

/** Reads the session cookie directly, so that a public route need not make a session object for every visitor. */
export async function findActor(
  { headers }: FastifyRequest,
  sessions: Sessions,
  cookies: Cookies,
): Promise<SignedInActor | undefined> {
  const signed = headers.cookie && cookie.parse(headers.cookie)[cookies.session.name];
  const id = signed && cookie.unsign(signed, sessions.cookieSecret).value;
  return id ? (await sessions.findSignIn(id))?.actor : undefined;
}
