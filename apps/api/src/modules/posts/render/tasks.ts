// Only the worker runs this file, so the main thread never loads the parser, the highlighter or satori.
import { readFile } from 'node:fs/promises';
import type { CardTemplate, PageState, Renderer } from '@postern/contracts/site';
import { findLinks } from '@postern/markdown/find-links';
import { buildFeedEntry, type FeedEntry } from './feed';
import { parseForward } from './mail-forward';
import { toMailText } from './mail-text';
import { renderPost, type PostSource, type RenderedPost } from './render-post';

export type PostFacts = Pick<RenderedPost, 'excerpt' | 'readingMinutes' | 'exceededLimit'>;

/** Every card has the same fonts, so they are decoded once. */
let cardFonts: { name: string; data: Buffer }[] | undefined;

async function readFonts(url: string): Promise<{ name: string; data: Buffer }[]> {
  const fonts = JSON.parse(await readFile(new URL(url), 'utf8')) as { name: string; base64: string }[];
  return fonts.map(({ name, base64 }) => ({ name, data: Buffer.from(base64, 'base64') }));
}

/** Each task returns only what its caller needs, because copying a result takes the main thread's time. */
export const tasks = {
  facts(source: PostSource): PostFacts {
    const { excerpt, readingMinutes, exceededLimit } = renderPost(source);
    return { excerpt, readingMinutes, exceededLimit };
  },

  text: (source: PostSource): string => renderPost(source).text,

  links: ({ texts, publicUrl }: { texts: readonly string[]; publicUrl: string }): string[][] =>
    texts.map((text) => findLinks(text, publicUrl)),

  tree(source: PostSource): Omit<RenderedPost, 'text'> {
    const { nodes, headings, excerpt, readingMinutes, exceededLimit } = renderPost(source);
    return { nodes, headings, excerpt, readingMinutes, exceededLimit };
  },

  feedEntry({ source, entry, origin }: { source: PostSource; entry: FeedEntry; origin: string }): string {
    return buildFeedEntry(entry, renderPost(source), origin);
  },

  mailText: toMailText,

  forward: parseForward,

  async page({
    rendererUrl,
    url,
    state,
  }: {
    rendererUrl: string;
    url: string;
    state: PageState;
  }): Promise<string> {
    const { renderer } = (await import(rendererUrl)) as { renderer: Renderer };
    return renderer.renderPage(url, state);
  },

  /** Gives an SVG, and the characters in it that no font has. `values` replace the placeholders in the layout. */
  async card({
    layout,
    fontsUrl,
    values,
  }: CardTemplate & { values: Record<string, string | number> }): Promise<{ svg: string; lacking: string }> {
    const { default: satori } = await import('satori');
    const filled = JSON.parse(layout, (_key, value: unknown) =>
      typeof value === 'string' ? (values[value] ?? value) : value,
    ) as Parameters<typeof satori>[0];
    cardFonts ??= await readFonts(fontsUrl);
    let lacking = '';
    const loadAdditionalAsset = (_script: string, characters: string): Promise<[]> => {
      lacking += characters;
      return Promise.resolve([]);
    };
    const svg = await satori(filled, { width: 1200, height: 630, fonts: cardFonts, loadAdditionalAsset });
    return { svg, lacking };
  },
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<(typeof tasks)[Name]>>;
