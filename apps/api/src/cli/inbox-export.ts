import { pipeline } from 'node:stream/promises';
import type { ExportFormat } from '@postern/contracts/inbox';
import { errorCode } from '../platform/errors';
import { printable } from './printable';
import { readersConfig, withServices } from './context';

/** A file gets the text as it is. */
async function* forOutput(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield process.stdout.isTTY ? printable(chunk) : chunk;
}

export function inboxExport({ format }: { format: ExportFormat }): Promise<void> {
  return withServices(async ({ inbox }) => {
    await pipeline(forOutput(await inbox.export(format, 'the command line')), process.stdout, {
      end: false,
    }).catch((error: unknown) => {
      // The reader, such as `head`, has had enough.
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  }, readersConfig());
}
