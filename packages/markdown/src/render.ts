import type { PostHeading, PostNode } from '@postern/contracts/post-body';
import { outline } from './headings';
import type { ImageSize } from './links';
import { plainText } from './nodes';
import { settle } from './validate-tree';
import { readMarkdown } from './token-reader';

export interface RenderedMarkdown {
  readonly nodes: PostNode[];
  readonly headings: PostHeading[];
  /** The words alone, code included, on one line. */
  readonly text: string;
}

export function renderMarkdown(source: string, imageSize: ImageSize): RenderedMarkdown {
  // Half a surrogate pair cannot be sent as UTF-8, so the browser would get other text than the server rendered.
  const wellFormed = source.replace(/\p{Surrogate}/gu, '\uFFFD');
  const { nodes, headings } = outline(settle(readMarkdown(wellFormed, imageSize)));
  return { nodes, headings, text: plainText(nodes) };
}
