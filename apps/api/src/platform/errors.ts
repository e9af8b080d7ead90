import type { ClashReport } from '@postern/contracts/edits';
import { fieldErrors, type FieldErrors } from '@postern/contracts/errors';
import type * as z from 'zod/mini';

export type RefusalKind =
  | 'invalid'
  | 'unauthenticated'
  | 'forbidden'
  | 'not-found'
  | 'conflict'
  | 'too-large'
  | 'wrong-media-type'
  | 'too-many'
  | 'unavailable';

interface RefusalDetails {
  readonly errors?: FieldErrors;
  readonly clash?: ClashReport;
  readonly retryAfterSeconds?: number;
  /** The code of the underlying error. It is logged, and never sent to a client. */
  readonly code?: string;
}

/** An expected failure, such as bad input. It is the only error whose message is sent to a client. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

/** A problem that stops a command and that the operator can fix. Its message is one line, with the cause and the fix. */
export class SetupError extends Error {}

/** Parses input with a schema, or throws a refusal that names each bad field. */
export function validate<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const errors = fieldErrors(result.error.issues);
  const causes = Object.values(errors);
  if (causes.length === 0)
    throw new Refusal('invalid', result.error.issues[0]?.message ?? 'The request is not valid');
  throw new Refusal('invalid', causes.slice(0, 10).join('. '), { errors });
}

/** Gives the `code` that Node, Fastify and both database drivers put on their errors. */
export function errorCode(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null || !('code' in error)) return undefined;
  return typeof error.code === 'string' && error.code !== '' ? error.code : undefined;
}

/** Gives an error's code, or for a refusal, the code of the error that caused it. */
export function causeCode(error: unknown): string | undefined {
  return error instanceof Refusal ? error.details.code : errorCode(error);
}
