import type {} from '@fastify/session';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../platform/errors';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Anyone may call this route. Every other route needs a session. */
    open?: true;
    /** The route is a GET that changes something, so it is guarded like a POST. */
    changesState?: true;
  }
  interface Session {
    signedInAt?: number;
  }
}

/** Pass these options to a route that anyone may call. */
export const open = { config: { open: true } } as const;

/**
 * Pass these options to an open GET that spends a token or a challenge. Link checkers send HEAD, which must
 * not spend anything.
 */
export const openAction = { config: { open: true, changesState: true }, exposeHeadRoute: false } as const;

export const signInRequired = 'You need to be logged in.';

export function signedInAt(request: FastifyRequest): Date | undefined {
  // Public routes and pages have no session object.
  const time = (request.session as FastifyRequest['session'] | undefined)?.signedInAt;
  return time === undefined ? undefined : new Date(time);
}

/** Detects a cross-site request. A client that sends neither header is not a browser, so no other site controls it. */
function isFromAnotherSite({ headers, host }: FastifyRequest, publicUrl: string): boolean {
  const site = headers['sec-fetch-site'];
  if (site) return site !== 'same-origin' && site !== 'none';
  if (!headers.origin || headers.origin === publicUrl) return false;
  return !URL.canParse(headers.origin) || new URL(headers.origin).host !== host.toLowerCase();
}

function findRefusal(request: FastifyRequest, publicUrl: string): Refusal | undefined {
  if (request.is404) return undefined;
  const { config } = request.routeOptions;
  const changesState = config.changesState ?? (request.method !== 'GET' && request.method !== 'HEAD');
  if (changesState && isFromAnotherSite(request, publicUrl)) {
    return new Refusal('forbidden', 'A request from another site is not accepted.');
  }
  return config.open || signedInAt(request) ? undefined : new Refusal('unauthenticated', signInRequired);
}

/** Refuses every route that is not marked `open` to anyone without a session. It runs before the body is read. */
export function guardAccess(app: FastifyInstance, publicUrl: string): void {
  app.addHook('preParsing', (request, _reply, payload, done) =>
    done(findRefusal(request, publicUrl) ?? null, payload),
  );
}
