// This is the baseline for request rates: Fastify with one route that sends a fixed response, and nothing else.
import { fastify } from 'fastify';

process.once(
  'message',
  async (/** @type {import('./against-bare.js').Route} */ { method, path, headers, body }) => {
    const bytes = Buffer.from(body);
    const app = fastify().route({
      method,
      url: path,
      handler: (_request, reply) => void reply.headers(headers).send(bytes),
    });
    process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
  },
);
process.once('disconnect', () => process.exit());
