import { apiPaths } from '@postern/contracts/paths';
import type { FastifyInstance } from 'fastify';
import { open } from '../../server/access';
import type { Services } from '../../services';

export function postRoutes(app: FastifyInstance, { posts }: Services): void {
  app.get(apiPaths.posts, open, () => posts.published());
}
