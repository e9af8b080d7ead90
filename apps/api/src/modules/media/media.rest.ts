import { maxImage } from '@postern/contracts/limits';
import { imageUploadPath, storedImageSchema } from '@postern/contracts/media';
import * as z from 'zod/mini';
import { acceptBytes } from '../../http/bodies';
import type { RestApp } from '../../http/rest';
import type { ImageService } from './image.service';

export function uploadRoutes(app: RestApp, { images }: { images: ImageService }): void {
  acceptBytes(app);
  app.post(
    imageUploadPath,
    {
      bodyLimit: maxImage.bytes,
      schema: {
        summary: 'Stores an image for a post',
        consumes: ['application/octet-stream', 'image/*'],
        body: z.instanceof(Buffer, { error: 'The request body must be an image' }),
        response: { 201: storedImageSchema },
      },
    },
    async (request, reply) => reply.code(201).send(await images.store(request.body)),
  );
}
