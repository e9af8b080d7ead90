import { pipeline } from 'node:stream/promises';
import type { ExportFormat } from '@postern/contracts/inbox';
import { errorCode } from '../refusal';
import { withServices } from './with-services';

/** A terminal obeys control characters, so there a visitor's are spelled out. A file gets the text as it is. */
async function* forOutput(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  const spell = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  for await (const chunk of chunks)
    yield process.stdout.isTTY ? chunk.replace(/(?![\t\n]|\r\n)\p{Cc}/gu, spell) : chunk;
}

export function inboxExport({ format }: { format: ExportFormat }): Promise<void> {
  return withServices(async ({ inbox }) => {
    await pipeline(forOutput(await inbox.export(format, 'the command line')), process.stdout, {
      end: false,
    }).catch((error: unknown) => {
      // The reader, such as `head`, has had enough.
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  });
}
