import cookie from '@fastify/cookie';
import session, { type SessionStore } from '@fastify/session';
import type { FastifyInstance, FastifyRequest, Session } from 'fastify';
import type { SessionService } from '../modules/auth/session.service';
import { cookieAttributes, type Cookies } from './cookies';

function databaseStore(sessions: SessionService): SessionStore {
  return {
    get(id, done) {
      sessions
        .signedInAt(id)
        .then((time) => done(null, time ? ({ signedInAt: time.getTime() } as Session) : null), done);
    },
    set(id, { signedInAt }, done) {
      if (signedInAt === undefined) done();
      else sessions.save(id, new Date(signedInAt)).then(() => done(), done);
    },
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

export async function openSession(request: FastifyRequest, now: Date): Promise<void> {
  await request.session.regenerate();
  request.session.signedInAt = now.getTime();
  // Left to itself, the plugin saves no Secure session behind a proxy that it does not trust.
  await request.session.save();
}
