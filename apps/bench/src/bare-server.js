// The yardstick: Fastify with one route that sends a fixed answer, and nothing else.
import { fastify } from 'fastify';

process.once(
  'message',
  async (/** @type {{ headers: Record<string, string>, body: Uint8Array }} */ { headers, body }) => {
    const bytes = Buffer.from(body);
    const app = fastify().get('/', (_request, reply) => void reply.headers(headers).send(bytes));
    process.send?.(await app.listen({ host: '127.0.0.1', port: 0 }));
  },
);
process.once('disconnect', () => process.exit());
