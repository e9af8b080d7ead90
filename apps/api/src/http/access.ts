import type {} from '@fastify/session';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../platform/errors';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Anyone may call this route. Without it, a route takes a session. */
    open?: true;
    /** A GET that changes something, and so is guarded like a POST. */
    changesState?: true;
  }
  interface Session {
    signedInAt?: number;
  }
}

export const open = { config: { open: true } } as const;

/** Link checkers send HEAD, which must not spend anything. */
export const openAction = { config: { open: true, changesState: true }, exposeHeadRoute: false } as const;

export const signInRequired = 'You need to be logged in.';

export function signedInAt(request: FastifyRequest): Date | undefined {
  // Routes outside the session's scope have no session at all.
  const time = (request.session as FastifyRequest['session'] | undefined)?.signedInAt;
  return time === undefined ? undefined : new Date(time);
}

/** A client that sends neither header is no browser, so no other site can have aimed it. */
function isFromAnotherSite({ headers, host }: FastifyRequest, publicUrl: string): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  if (!headers.origin || headers.origin === publicUrl) return false;
  return !URL.canParse(headers.origin) || new URL(headers.origin).host !== host.toLowerCase();
}

function refusalOf(request: FastifyRequest, publicUrl: string): Refusal | undefined {
  if (request.is404) return undefined;
  const { config } = request.routeOptions;
  const changesState = config.changesState ?? (request.method !== 'GET' && request.method !== 'HEAD');
  if (changesState && isFromAnotherSite(request, publicUrl)) {
    return new Refusal('forbidden', 'A request from another site is not accepted.');
  }
  return config.open || signedInAt(request) ? undefined : new Refusal('unauthenticated', signInRequired);
}

/** Denies by default. It runs after the session has been loaded, and before a body is read. */
export function guardAccess(app: FastifyInstance, publicUrl: string): void {
  app.addHook('preParsing', (request, _reply, payload, done) =>
    done(refusalOf(request, publicUrl) ?? null, payload),
  );
}
