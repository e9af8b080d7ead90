import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../platform/errors';

/** Makes JSON the only type of body that the scope takes. Any other gets 415. */
export function acceptJson(scope: FastifyInstance): void {
  const parseJson = scope.getDefaultJsonParser('remove', 'remove');
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, bytes, done) => {
    // Fastify would silently replace invalid bytes, and a visitor's text would be stored damaged.
    if (!isUtf8(bytes)) return done(new Refusal('invalid', 'The request body is not valid UTF-8.'));
    // Many clients send this Content-Type with every POST, also to a route that takes no body.
    if (bytes.length === 0) return done(null, undefined);
    void parseJson(request, bytes.toString(), done);
  });
}

export function acceptBytes(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser(
    /^(image\/|application\/octet-stream)/,
    { parseAs: 'buffer' },
    (_request, bytes, done) => done(null, bytes),
  );
}
