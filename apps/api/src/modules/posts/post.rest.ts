import { adminApiPaths } from '@postern/contracts/admin-paths';
import { totalHeader } from '@postern/contracts/blog-paths';
import { maxImage } from '@postern/contracts/limits';
import { apiPaths } from '@postern/contracts/paths';
import { postQuerySchema } from '@postern/contracts/post';
import type { FastifyInstance } from 'fastify';
import { validate } from '../../refusal';
import { open } from '../../server/access';
import { acceptBytes } from '../../server/bodies';
import type { Services } from '../../services';

export function postRoutes(app: FastifyInstance, { blog }: Services): void {
  app.get(apiPaths.posts, open, async (request, reply) => {
    const { posts, total } = await blog.list(validate(postQuerySchema, request.query));
    reply.header(totalHeader, total);
    return posts;
  });
}

/** Needs a scope of its own, because its body is the file itself. */
export function imageRoutes(scope: FastifyInstance, { images }: Services): void {
  acceptBytes(scope);
  scope.post<{ Body: Buffer | undefined }>(
    adminApiPaths.images,
    { bodyLimit: maxImage.bytes },
    async (request, reply) => {
      const image = await images.store(request.body ?? Buffer.alloc(0));
      reply.code(201);
      return image;
    },
  );
}
