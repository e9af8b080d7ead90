import { home } from '@postern/content/home';
import { slugify } from '@postern/contracts/post';
import type { CardTemplate, SiteSettings } from '@postern/contracts/site';
import type { BlogService } from './blog.service';
import type { ImageService } from '../media/image.service';

/** Draws the image that a link to the site shows in a chat or a timeline. */
export class CardService {
  constructor(
    private readonly site: SiteSettings,
    private readonly blog: BlogService,
    private readonly images: ImageService,
  ) {}

  drawSiteCard(template: CardTemplate): Promise<Buffer> {
    return this.draw(template, home.hero.headline, home.hero.eyebrow);
  }

  /** Undefined unless that post is public. */
  async drawPostCard(template: CardTemplate, slug: string): Promise<Buffer | undefined> {
    const post = slug === slugify(slug) ? await this.blog.summary(slug) : undefined;
    return post && this.draw(template, post.title, `${post.readingMinutes} min read`);
  }

  /** @returns a PNG */
  private async draw(
    { layout, fonts, letters }: CardTemplate,
    words: string,
    remark: string,
  ): Promise<Buffer> {
    // A letter that the font lacks would be drawn as a box.
    const drawable = (text: string): string =>
      Array.from(text, (letter) => (letters.includes(letter) ? letter : letter.normalize('NFKD').charAt(0)))
        .map((letter) => (letters.includes(letter) ? letter : ' '))
        .join('')
        .replace(/ +/g, ' ')
        .trim();
    const title = drawable(words);
    const headline = title.length > words.length / 2 ? title : drawable(this.site.name);
    const values: Record<string, string | number> = {
      '{headline}': headline,
      '{size}': headline.length <= 45 ? 96 : headline.length <= 90 ? 72 : 52,
      '{footer}': `${drawable(this.site.name)} / ${drawable(remark)}`.toUpperCase(),
    };
    const { default: satori } = await import('satori');
    const filled = JSON.parse(layout, (_key, value: unknown) =>
      typeof value === 'string' ? (values[value] ?? value) : value,
    ) as Parameters<typeof satori>[0];
    const svg = await satori(filled, {
      width: 1200,
      height: 630,
      fonts: fonts.map(({ name, base64 }) => ({ name, data: Buffer.from(base64, 'base64') })),
    });
    return this.images.convertSvgToPng(svg);
  }
}
