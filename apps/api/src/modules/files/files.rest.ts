import { pieceParamsSchema, uploadPath } from '@postern/contracts/files';
import { filePieceBytes } from '@postern/contracts/limits';
import * as z from 'zod/mini';
import { acceptBytes } from '../../http/bodies';
import type { RestApp } from '../../http/rest';
import type { FileService } from './file.service';

export function uploadRoute(app: RestApp, { files }: { files: FileService }): void {
  acceptBytes(app);
  app.post(
    `${uploadPath}/:key/:position`,
    {
      config: { permission: 'site' },
      bodyLimit: filePieceBytes,
      schema: {
        summary: 'Stores one piece of a file, which the admin publishes once it has sent them all',
        consumes: ['application/octet-stream'],
        params: pieceParamsSchema,
        body: z.instanceof(Buffer, { error: 'The request body must be a piece of a file' }),
        response: { 200: z.object({ success: z.literal(true) }) },
      },
    },
    async ({ params: { key, position }, body }) => {
      await files.addPiece(key, position, body);
      return { success: true } as const;
    },
  );
}
