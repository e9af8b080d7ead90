import type { CardTemplate } from '@postern/contracts/site';
import { WorkQueue } from '../../platform/work-queue';
import type { ImageService } from '../media/image.service';
import type { RenderService } from './render/render.service';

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

/** A card carries the firm's name, logo and color. */
export interface CardBrand {
  readonly name: string;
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

  /** Gives a PNG. Its footer is the firm's name followed by `note`. */
  draw(
    template: CardTemplate,
    { name, accent, logo }: CardBrand,
    title: string,
    note: string,
  ): Promise<Buffer> {
    const { letters } = template;
    const siteName = keepDrawable(name, letters);
    const drawableTitle = keepDrawable(title, letters);
    // If the fonts lack most of the title's characters, the card shows the site's name instead.
    const headline = drawableTitle.length > title.length / 2 ? drawableTitle : siteName;
    const values: Record<string, string | number> = {
      '{headline}': headline,
      '{size}': fontSizeFor(headline),
      '{footer}': `${siteName} / ${keepDrawable(note, letters)}`.toUpperCase(),
      '{accent}': accent,
      '{logo}': `data:image/png;base64,${logo.png.toString('base64')}`,
      '{logoWidth}': logo.width,
      '{logoHeight}': logoHeight,
    };
    return this.queue.run(async () =>
      this.images.convertSvgToPng(await this.render.drawCard({ ...template, values })),
    );
  }
}
