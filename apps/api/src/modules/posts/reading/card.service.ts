import type { CardTemplate } from '@postern/contracts/site';
import { canCardSpell } from '@postern/contracts/social-card';
import { WorkQueue } from '../../../platform/work-queue';
import type { ImageService } from '../../media/image.service';
import type { RenderService } from '../render/render.service';

function fontSizeFor(headline: string): number {
  if (headline.length <= 45) return 96;
  return headline.length <= 90 ? 72 : 52;
}

/** A character that the fonts lack would be drawn as a box. It becomes its plain form, such as A for 𝐀, or a space. */
function replaceLacking(text: string, lacking: string): string {
  const characters = Array.from(text, (character) =>
    lacking.includes(character) ? (/^[ -~]+/.exec(character.normalize('NFKD'))?.[0] ?? ' ') : character,
  );
  return characters.join('').replace(/ +/g, ' ').trim();
}

/** A card carries the firm's name, logo and color. */
export interface CardBrand {
  readonly name: string;
  /** The site's host stands in for a name that the fonts cannot spell. */
  readonly host: string;
  readonly accent: string;
  /** The logo is a PNG that is `logoHeight` high. */
  readonly logo: { readonly png: Buffer; readonly width: number };
}

export const logoHeight = 80;

/** Draws social cards, which are the preview images that chat tools and social networks show beside a link. */
export class CardService {
  private readonly queue = new WorkQueue();

  constructor(
    private readonly images: ImageService,
    private readonly render: RenderService,
  ) {}

  /** Gives a PNG. Its footer is the firm's name followed by `note`. A text in another script is left out whole. */
  draw(
    template: CardTemplate,
    { name, host, accent, logo }: CardBrand,
    title: string,
    note: string,
  ): Promise<Buffer> {
    const siteName = canCardSpell(name) ? name : host;
    const headline = (canCardSpell(title) ? title : siteName).normalize();
    const footer = [siteName, note]
      .filter((text) => text && canCardSpell(text))
      .join(' / ')
      .toUpperCase()
      .normalize();
    const drawWithout = (lacking: string): ReturnType<RenderService['drawCard']> =>
      this.render.drawCard({
        ...template,
        values: {
          '{headline}': replaceLacking(headline, lacking),
          '{size}': fontSizeFor(headline),
          '{footer}': replaceLacking(footer, lacking),
          '{accent}': accent,
          '{logo}': `data:image/png;base64,${logo.png.toString('base64')}`,
          '{logoWidth}': logo.width,
          '{logoHeight}': logoHeight,
        },
      });
    return this.queue.run(async () => {
      const first = await drawWithout('');
      const { svg } = first.lacking ? await drawWithout(first.lacking) : first;
      return this.images.convertSvgToPng(svg);
    });
  }
}
