import type { StoredImage } from '@postern/contracts/media';
import { renderMarkdown, type RenderedMarkdown } from '@postern/markdown/render';
import { excerpt } from './excerpt';

const wordsPerMinute = 220;

export interface PostSource {
  readonly content: string;
  /** The list has the stored images that the content names. */
  readonly images: readonly StoredImage[];
}

export interface RenderedPost extends RenderedMarkdown {
  readonly excerpt: string;
  readonly readingMinutes: number;
}

/** The page, the feed and the editor's preview all render through this function, so they show the same post. */
export function renderPost({ content, images }: PostSource): RenderedPost {
  const imagesByPath = new Map(images.map((image) => [image.path, image]));
  const rendered = renderMarkdown(content, (path) => imagesByPath.get(path));
  const wordCount = rendered.text.split(' ').length;
  const readingMinutes = Math.max(1, Math.round(wordCount / wordsPerMinute));
  return { ...rendered, excerpt: excerpt(rendered.text), readingMinutes };
}
