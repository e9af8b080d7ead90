import { subscribe } from 'node:diagnostics_channel';
import type { Server } from 'node:http';
import type { FastifyInstance } from 'fastify';

/**
 * For `localhost`, Fastify opens one server for each address, but `close` waits only for the first.
 * This keeps track of them all, so it must be called before the app listens.
 * @returns a function that stops taking connections, and resolves once every request in flight is answered
 */
export function prepareGracefulClose(app: FastifyInstance): () => Promise<void> {
  const servers = new Set<Server>([app.server]);
  subscribe('net.server.socket', (message) =>
    servers.add((message as { socket: { server: Server } }).socket.server),
  );
  return async () => {
    // A connection that is busy now would otherwise be kept alive after its answer.
    const idleCloser = setInterval(() => servers.forEach((server) => server.closeIdleConnections()), 50);
    const others = [...servers].filter((server) => server !== app.server);
    await Promise.all([
      app.close(),
      ...others.map((server) => new Promise((resolve) => server.close(resolve))),
    ]).finally(() => clearInterval(idleCloser));
  };
}
