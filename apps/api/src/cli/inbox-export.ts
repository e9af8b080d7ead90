import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { ExportFormat } from '@postern/contracts/inbox';
import type { Services } from '../app/module-types';
import { system } from '../platform/actor';
import { errorCode } from '../platform/errors';
import { loadReadOnlyConfig, withServices } from './context';
import { escapeControlCharacters } from './control-characters';

/** Only a terminal needs control characters escaped. A file or a pipe gets the text unchanged. */
async function* escapeForTerminal(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  for await (const chunk of chunks) yield process.stdout.isTTY ? escapeControlCharacters(chunk) : chunk;
}

/** Writes each file as `MESSAGE_ID/FILE_ID-NAME`, where only this user can read it. */
async function writeFiles(
  { attachments, inbox }: Pick<Services, 'attachments' | 'inbox'>,
  folder: string,
): Promise<void> {
  for await (const message of inbox.streamAll()) {
    for (const { id } of message.files) {
      const file = await attachments.open(id, system);
      // A name may have 100 characters of four bytes each, and a file system takes 255 bytes.
      const path = join(folder, String(message.id), `${id}-${Array.from(file.name).slice(-60).join('')}`);
      await mkdir(dirname(path), { recursive: true, mode: 0o700 });
      await writeFile(path, file.read(0, file.size - 1), { mode: 0o600 });
    }
  }
}

export function inboxExport({ format, files }: { format: ExportFormat; files?: string }): Promise<void> {
  return withServices(async ({ attachments, inbox }) => {
    if (files !== undefined) await writeFiles({ attachments, inbox }, files);
    await pipeline(escapeForTerminal(await inbox.export(format, system)), process.stdout, {
      end: false,
    }).catch((error: unknown) => {
      // EPIPE only means that the reader, such as `head`, has stopped reading.
      if (errorCode(error) !== 'EPIPE') throw error;
    });
  }, loadReadOnlyConfig());
}
