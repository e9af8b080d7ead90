import { home } from '@postern/content/home';
import { slugify } from '@postern/contracts/post';
import type { CardTemplate, SiteSettings } from '@postern/contracts/site';
import type { ImageService } from '../media/image.service';
import type { BlogService } from './blog.service';

/** A letter that the fonts lack would be drawn as a box, so it loses its accent or becomes a space. */
function keepDrawable(text: string, fontLetters: string): string {
  const letters = Array.from(text, (letter) => {
    if (fontLetters.includes(letter)) return letter;
    const withoutAccent = letter.normalize('NFKD').charAt(0);
    return fontLetters.includes(withoutAccent) ? withoutAccent : ' ';
  });
  return letters.join('').replace(/ +/g, ' ').trim();
}

function fontSizeFor(headline: string): number {
  if (headline.length <= 45) return 96;
  return headline.length <= 90 ? 72 : 52;
}

/** Draws social cards, which are the preview images that chat tools and social networks show beside a link. */
export class CardService {
  constructor(
    private readonly site: SiteSettings,
    private readonly blog: BlogService,
    private readonly images: ImageService,
  ) {}

  drawSiteCard(template: CardTemplate): Promise<Buffer> {
    return this.draw(template, home.hero.headline, home.hero.eyebrow);
  }

  /** Gives undefined unless the post is public. */
  async drawPostCard(template: CardTemplate, slug: string): Promise<Buffer | undefined> {
    const post = slug === slugify(slug) ? await this.blog.findSummary(slug) : undefined;
    return post && this.draw(template, post.title, `${post.readingMinutes} min read`);
  }

  /** Gives a PNG. Its footer is the site's name followed by `note`. */
  private async draw({ layout, fonts, letters }: CardTemplate, title: string, note: string): Promise<Buffer> {
    const siteName = keepDrawable(this.site.name, letters);
    const drawableTitle = keepDrawable(title, letters);
    // If the fonts lack most of the title's characters, the card shows the site's name instead.
    const headline = drawableTitle.length > title.length / 2 ? drawableTitle : siteName;
    const values: Record<string, string | number> = {
      '{headline}': headline,
      '{size}': fontSizeFor(headline),
      '{footer}': `${siteName} / ${keepDrawable(note, letters)}`.toUpperCase(),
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
