import { deadLinksSchema, siteChangeSchema, type DeadLink, type DeadLinks } from '@postern/contracts/links';
import { defineRouters, needs, router } from '../../http/procedures';
import { requirePermission } from '../../platform/actor';
import type { LinkService } from './link.service';

const maxListed = 100;

const shorten = (links: DeadLink[]): DeadLinks => ({ links: links.slice(0, maxListed), total: links.length });

export const linkRouters = defineRouters(({ links }: { links: LinkService }) => ({
  links: router({
    listDead: needs('site')
      .output(deadLinksSchema)
      .query(async () => shorten(await links.listDead())),
    check: needs('posts')
      .input(siteChangeSchema)
      .output(deadLinksSchema)
      .query(async ({ ctx, input }) => {
        if (input.kind !== 'publish-post' && input.kind !== 'withdraw-post')
          requirePermission(ctx.actor, 'site');
        return shorten(await links.listBrokenBy([input]));
      }),
  }),
}));
