import { pipeline } from 'node:stream/promises';
import type { ExportFormat } from '@postern/contracts/inbox';
import { system } from '../platform/actor';
import { errorCode } from '../platform/errors';
import { loadReadOnlyConfig, withServices } from './context';
import { escapeControlCharacters } from './control-characters';

/** Only a terminal needs control characters escaped. A file or a pipe gets the text unchanged. */
async function* escapeForTerminal(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield process.stdout.isTTY ? escapeControlCharacters(chunk) : chunk;
}

export function inboxExport({ format }: { format: ExportFormat }): Promise<void> {
  return withServices(async ({ inbox }) => {
    await pipeline(escapeForTerminal(await inbox.export(format, system)), process.stdout, {
      end: false,
    }).catch((error: unknown) => {
      // EPIPE only means that the reader, such as `head`, has stopped reading.
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  }, loadReadOnlyConfig());
}
