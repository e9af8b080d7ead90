import { defineModule, type Platform } from '../define-module';
import { PostLinkService } from '../posts/reading/post-links.service';
import type { RenderService } from '../posts/render/render.service';
import { LinkService } from './link.service';
import { linksCheck } from './links.doctor';
import { linkRouters } from './links.trpc';

/** Knows every link into the site, and what each path serves. It only reads. */
export const linksModule = defineModule({
  services({ db, clock, config }: Platform, { render }: { render: RenderService }) {
    const query = <Row>(sql: string): Promise<Row[]> => db.query<Row>(sql);
    const postLinks = new PostLinkService(query, (texts) => render.findLinks(texts, config.site.publicUrl));
    return { links: new LinkService({ clock, config, postLinks, query }) };
  },
  routers: linkRouters,
  doctorChecks: [linksCheck],
});
