import { isUtf8 } from 'node:buffer';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../platform/errors';

const utf8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Buffer): string {
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Refusal('invalid', 'The request body is not valid UTF-8.');
  }
}

/** Makes this the only type of body that the scope takes. Any other gets 415. */
function acceptOnly(scope: FastifyInstance, type: string, parse: (text: string) => unknown): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser<Buffer>(type, { parseAs: 'buffer' }, (_request, bytes, done) => {
    let body: unknown;
    try {
      body = parse(decode(bytes));
    } catch (error) {
      return done(error as Error);
    }
    done(null, body);
  });
}

/** Makes JSON the only type of body that the scope takes. Any other gets 415. */
export function acceptJson(scope: FastifyInstance): void {
  const parseJson = scope.getDefaultJsonParser('remove', 'remove');
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser<Buffer>('application/json', { parseAs: 'buffer' }, (request, bytes, done) => {
    // Fastify would replace broken bytes without a word, and a visitor's text would be stored damaged.
    if (!isUtf8(bytes)) return done(new Refusal('invalid', 'The request body is not valid UTF-8.'));
    // Many clients send this Content-Type with every POST, also to a route that takes no body.
    if (bytes.length === 0) return done(null, undefined);
    void parseJson(request, bytes.toString(), done);
  });
}

export function acceptForms(scope: FastifyInstance): void {
  acceptOnly(scope, 'application/x-www-form-urlencoded', (text) =>
    Object.fromEntries(new URLSearchParams(text)),
  );
}

export function acceptBytes(scope: FastifyInstance): void {
  scope.removeAllContentTypeParsers();
  scope.addContentTypeParser(
    /^(image\/|application\/octet-stream)/,
    { parseAs: 'buffer' },
    (_request, bytes, done) => done(null, bytes),
  );
}
