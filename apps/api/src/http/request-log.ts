import type { FastifyInstance } from 'fastify';
import type { Log } from '../platform/log';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The route is called so often that it is logged only when the server fails. */
    quiet?: true;
  }
}

/** Logs each request under its route's pattern. The URL is never logged, because it can hold a token. */
export function logRequests(scope: FastifyInstance, log: Log): void {
  scope.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const status = reply.statusCode;
    if (status >= 500 || !routeOptions.config.quiet) {
      log.info(
        { method, route: routeOptions.url ?? '', status, ms: Math.round(reply.elapsedTime) },
        'request',
      );
    }
    done();
  });
}
