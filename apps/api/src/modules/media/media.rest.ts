import { maxImage } from '@postern/contracts/limits';
import { imageUploadPath } from '@postern/contracts/media';
import type { FastifyInstance } from 'fastify';
import { acceptBytes } from '../../http/bodies';
import type { ImageService } from './image.service';

export function uploadRoutes(app: FastifyInstance, { images }: { images: ImageService }): void {
  acceptBytes(app);
  app.post<{ Body: Buffer | undefined }>(
    imageUploadPath,
    { bodyLimit: maxImage.bytes },
    async (request, reply) => {
      const image = await images.store(request.body ?? Buffer.alloc(0));
      reply.code(201);
      return image;
    },
  );
}
