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
  readonly retryAfterSeconds?: number;
  /** For the log alone. */
  readonly code?: string;
}

/** An expected failure. Its message is ours and safe to show, which no other error's is. */
export class Refusal extends Error {
  constructor(
    readonly kind: RefusalKind,
    message: string,
    readonly details: RefusalDetails = {},
  ) {
    super(message);
  }
}

/** Something that stops a command and that the operator can mend. Its message is one line: the cause and the fix. */
export class SetupError extends Error {}

export function validate<Schema extends z.ZodMiniType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input);
  if (result.success) return result.data;
  const errors = fieldErrors(result.error.issues);
  const causes = Object.values(errors);
  if (causes.length === 0)
    throw new Refusal('invalid', result.error.issues[0]?.message ?? 'The request is not valid');
  throw new Refusal('invalid', causes.slice(0, 10).join('. '), { errors });
}

/** The `code` that Node, Fastify and both database drivers put on their errors. */
export function errorCode(error: unknown): string | undefined {
  if (typeof error !== 'object' || error === null || !('code' in error)) return undefined;
  return typeof error.code === 'string' && error.code !== '' ? error.code : undefined;
}

/** The code behind a failure, also once it has been turned into a refusal. */
export function causeCode(error: unknown): string | undefined {
  return error instanceof Refusal ? error.details.code : errorCode(error);
}
