import { pino, type DestinationStream, type Logger } from 'pino';
import { errorCode, Refusal } from './errors';

export type Log = Logger;

/** A library's message can quote SQL, a visitor's text or a challenge, so only its type, code and stack are logged. */
function describeError(error: unknown): Record<string, unknown> {
  if (error instanceof Refusal) return { message: error.message, code: error.details.code };
  if (!(error instanceof Error)) return { type: typeof error, code: errorCode(error) };
  const frames = (error.stack ?? '').replace(error.message, '').match(/(?<=^ {4}at ).*:\d+:\d+\)?$/gm);
  return { type: error.name, code: errorCode(error), frames };
}

export function createLog(destination: DestinationStream = process.stderr): Log {
  return pino(
    {
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { error: describeError },
    },
    destination,
  );
}
