import { slugify } from '@postern/contracts/post';
import type { Renderer } from '@postern/contracts/site';
import { imageHashOf, type ImageService } from '../../media/image.service';
import type { BlogService } from '../../posts/reading/blog.service';
import { logoHeight, type CardService } from '../../posts/reading/card.service';
import type { SiteView } from '../view/site-view';

const square = (size: number): { width: number; height: number } => ({ width: size, height: size });

/** An ICO file is a 22-byte directory in front of a PNG. */
function pngToIco(png: Buffer, size: number): Buffer {
  const directory = Buffer.from([0, 0, 1, 0, 1, 0, size, size, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
  directory.writeUInt32LE(png.length, 14);
  return Buffer.concat([directory, png]);
}

/** Draws the icons and the social cards from the firm's logo and color. */
export class BrandImageService {
  constructor(
    private readonly blog: BlogService,
    private readonly cards: CardService,
    private readonly images: ImageService,
  ) {}

  async drawSvgIcon(renderer: Renderer, view: SiteView): Promise<Buffer> {
    const source = await this.readLogo(renderer, view);
    if (!view.common.settings.logo.isUploaded) return source;
    const png = (await this.images.drawIcon(source, square(64))).toString('base64');
    return Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64"><image width="64" height="64" href="data:image/png;base64,${png}"/></svg>`,
    );
  }

  async drawFavicon(renderer: Renderer, view: SiteView): Promise<Buffer> {
    return pngToIco(await this.images.drawIcon(await this.readLogo(renderer, view), square(32)), 32);
  }

  async drawTouchIcon(renderer: Renderer, view: SiteView): Promise<Buffer> {
    const { paper } = await renderer.designBrand(view.copy.brand.color);
    return this.images.drawIcon(await this.readLogo(renderer, view), square(180), paper);
  }

  drawSiteCard(renderer: Renderer, view: SiteView): Promise<Buffer> {
    const { headline, eyebrow } = view.copy.home.hero;
    return this.drawCard(renderer, view, headline, eyebrow);
  }

  /** Gives undefined unless the post is public. */
  async drawPostCard(renderer: Renderer, view: SiteView, slug: string): Promise<Buffer | undefined> {
    const post = slug === slugify(slug) && view.isOn('blog') ? await this.blog.findSummary(slug) : undefined;
    return (
      post &&
      this.drawCard(renderer, view, post.title, `${post.readingMinutes} ${view.copy.blog.labels.readingTime}`)
    );
  }

  private async drawCard(renderer: Renderer, view: SiteView, title: string, note: string): Promise<Buffer> {
    const { name, logo, publicUrl } = view.common.settings;
    const { accent } = await renderer.designBrand(view.copy.brand.color);
    const width = Math.min(600, Math.round((logoHeight * logo.width) / logo.height));
    const png = await this.images.drawIcon(await this.readLogo(renderer, view), {
      width,
      height: logoHeight,
    });
    return this.cards.draw(
      renderer.card,
      { name, host: new URL(publicUrl).host, accent, logo: { png, width } },
      title,
      note,
    );
  }

  private async readLogo(renderer: Renderer, { common, copy }: SiteView): Promise<Buffer> {
    const { isUploaded, src } = common.settings.logo;
    const uploaded = isUploaded ? await this.images.bytes(imageHashOf(src)) : undefined;
    return uploaded ?? Buffer.from((await renderer.designBrand(copy.brand.color)).marks.light);
  }
}
