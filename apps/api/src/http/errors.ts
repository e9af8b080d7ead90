import type { ErrorBody } from '@postern/contracts/errors';
import { maxBodyBytes } from '@postern/contracts/limits';
import type { TRPC_ERROR_CODE_KEY } from '@trpc/server';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { errorCode, Refusal, type RefusalKind } from '../platform/errors';
import type { Log } from '../platform/log';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** These fields are added to every error that the route answers. */
    errorFields?: Readonly<Record<string, unknown>>;
  }
}

/** Says how REST and tRPC each answer a kind of refusal. */
export const refusalAnswers: Record<RefusalKind, { status: number; trpcCode: TRPC_ERROR_CODE_KEY }> = {
  invalid: { status: 400, trpcCode: 'BAD_REQUEST' },
  unauthenticated: { status: 401, trpcCode: 'UNAUTHORIZED' },
  forbidden: { status: 403, trpcCode: 'FORBIDDEN' },
  'not-found': { status: 404, trpcCode: 'NOT_FOUND' },
  conflict: { status: 409, trpcCode: 'CONFLICT' },
  'too-large': { status: 413, trpcCode: 'PAYLOAD_TOO_LARGE' },
  'wrong-media-type': { status: 415, trpcCode: 'UNSUPPORTED_MEDIA_TYPE' },
  'too-many': { status: 429, trpcCode: 'TOO_MANY_REQUESTS' },
  unavailable: { status: 503, trpcCode: 'SERVICE_UNAVAILABLE' },
};

export const unexpectedFailure = 'Something went wrong on our side. Please try again.';

function formatBytes(bytes: number): string {
  return bytes < 2 ** 20 ? `${bytes / 1024} KiB` : `${bytes / 2 ** 20} MB`;
}

/** Rewords Fastify's errors about a bad request. Gives undefined for an error that is a bug of ours. */
function toRefusal(error: unknown, bodyLimit = maxBodyBytes): Refusal | undefined {
  if (error instanceof Refusal) return error;
  switch (errorCode(error)) {
    case 'FST_ERR_CTP_BODY_TOO_LARGE':
      return new Refusal('too-large', `The request body must be at most ${formatBytes(bodyLimit)}.`);
    case 'FST_ERR_CTP_INVALID_MEDIA_TYPE':
      return new Refusal(
        'wrong-media-type',
        'The Content-Type is not accepted. The API takes application/json, and a form application/x-www-form-urlencoded.',
      );
    case 'FST_ERR_CTP_INVALID_JSON_BODY':
      return new Refusal('invalid', 'The request body is not valid JSON.');
    case 'FST_ERR_CTP_INVALID_CONTENT_LENGTH':
      return new Refusal('invalid', 'The request body is not as long as its Content-Length says.');
    case 'FST_ERR_BAD_URL':
      return new Refusal('invalid', 'The URL holds a broken percent-encoding.');
    default: {
      const status = (error as { statusCode?: number } | undefined)?.statusCode ?? 500;
      return status < 500 ? new Refusal('invalid', 'The request could not be read.') : undefined;
    }
  }
}

/**
 * Sets the response's status and headers for an error, and returns a body that is safe to send. A bug or an
 * outage is also logged.
 */
export function describeFailure(error: unknown, reply: FastifyReply, log: Log): ErrorBody {
  const refusal = toRefusal(error, reply.request.routeOptions.bodyLimit);
  if (!refusal || refusal.kind === 'unavailable') {
    log.error({ error, route: reply.request.routeOptions.url }, 'request failed');
  }
  reply.code(refusal ? refusalAnswers[refusal.kind].status : 500);
  if (!refusal) return { message: unexpectedFailure };
  const { errors, retryAfterSeconds } = refusal.details;
  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  return { message: refusal.message, errors };
}

export function jsonErrors(log: Log): (error: unknown, request: FastifyRequest, reply: FastifyReply) => void {
  return (error, request, reply) => {
    reply.send({ ...request.routeOptions.config?.errorFields, ...describeFailure(error, reply, log) });
  };
}
