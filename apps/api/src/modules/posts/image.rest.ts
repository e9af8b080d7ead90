import { maxImage } from '@postern/contracts/limits';
import { imageUploadPath, imageUploadQuerySchema, storedImageSchema } from '@postern/contracts/media';
import * as z from 'zod/mini';
import { actorOf } from '../../http/access';
import { acceptBytes } from '../../http/bodies';
import type { RestApp } from '../../http/rest';
import type { EditorService } from './editing/editor.service';

export function imageRoutes(app: RestApp, { editor }: { editor: EditorService }): void {
  acceptBytes(app);
  app.post(
    imageUploadPath,
    {
      config: { permission: 'posts' },
      bodyLimit: maxImage.bytes,
      schema: {
        summary: 'Stores an image, which is deleted with the post that `post` names',
        consumes: ['application/octet-stream', 'image/*'],
        querystring: imageUploadQuerySchema,
        body: z.instanceof(Buffer, { error: 'The request body must be an image' }),
        response: { 201: storedImageSchema },
      },
    },
    async (request, reply) => {
      const { query, body } = request;
      if (query.post !== undefined) await editor.requireAccess({ postId: query.post }, actorOf(request));
      return reply.code(201).send(await editor.addImage(query.post, body));
    },
  );
}
