import type { FastifyInstance } from 'fastify';
import type { Log } from '../platform/log';

/** Names the route and never the URL, which can hold a token. */
export function logRequests(scope: FastifyInstance, log: Log, quietRoutes: readonly string[] = []): void {
  scope.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const route = routeOptions.url ?? '';
    if (reply.statusCode >= 500 || !quietRoutes.includes(route)) {
      log.info({ method, route, status: reply.statusCode, ms: Math.round(reply.elapsedTime) }, 'request');
    }
    done();
  });
}
