import { trimMarkdown } from '@postern/contracts/text';
import type { AssetResult } from '../content/asset-finder';
import { maskCharacter, maskCode } from '../content/markdown-code';
import { UnreadablePostError } from '../errors';
import { createLineFinder, quoteForReport, type AddNote } from '../lines';
import type { SourcePost } from '../source';
import type { Page } from '../static-site/front-matter';

type ExportedPost = Pick<
  SourcePost,
  'slug' | 'title' | 'description' | 'tags' | 'publishedAt' | 'isDraft' | 'oldPaths' | 'content'
> & { readonly author: string };

/** Export and import both replace image paths only as whole words, so that an import exactly undoes an export. */
const word = /[^\s()<>"'=:,?#]+/g;

/** JSON is valid YAML. This also escapes the characters that a text editor might drop or treat as a line break. */
function toYamlValue(value: unknown): string {
  return JSON.stringify(value).replace(
    /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Returns the text of a post's file. `imageFile` gives the path of an exported image, relative to that file. */
export function formatExportedPost(
  post: ExportedPost,
  imageFile: (mediaPath: string) => string | undefined,
): string {
  const existingWords = new Set(post.content.match(word));
  const images = new Set<string>();
  const prose = post.content.includes('/media/') ? maskCode(post.content) : post.content;
  const content = post.content.replace(word, (found: string, at: number) => {
    const file =
      /^\/media\/[\da-f]{32}$/.test(found) && prose[at] !== maskCharacter ? imageFile(found) : undefined;
    if (file === undefined) return found;
    let path = file.replace(/[ ()<>"'=:,?#%]/g, (character) => `%${character.charCodeAt(0).toString(16)}`);
    // The post may happen to mention this very path, and that mention must not become an image.
    while (existingWords.has(path)) path = `./${path}`;
    images.add(path);
    return path;
  });
  const fields = {
    postern: 1,
    title: post.title,
    slug: post.slug,
    description: post.description,
    author: post.author,
    date: post.publishedAt?.toISOString(),
    draft: post.isDraft,
    tags: post.tags,
    aliases: post.oldPaths,
    images: [...images],
  };
  const lines = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}: ${toYamlValue(value)}`,
  );
  return `---\n${lines.join('\n')}\n---\n\n${content}\n`;
}

export function isExported(page: Page): boolean {
  return page.fields.flag('postern') === true;
}

/** Reads a file that this site exported. Its text needs no cleaning or translation. */
export async function readExportedPost(
  { fields, body, bodyLine }: Page,
  fileSlug: string,
  find: (url: string) => Promise<AssetResult>,
  note: AddNote,
): Promise<Omit<SourcePost, 'file' | 'remarks'>> {
  const strings = (key: string): string[] => fields.list(key).filter((value) => typeof value === 'string');
  const date = fields.text('date');
  if (date !== undefined && !(/^[^T]*T.*(Z|[+-]\d\d:\d\d)$/.test(date) && Number.isFinite(Date.parse(date))))
    throw new UnreadablePostError(
      `The date "${quoteForReport(date)}" cannot be read. Write it as 2024-01-31T09:00:00Z.`,
    );
  const lineOf = createLineFinder(body, bodyLine);
  const images = new Map<string, string>();
  for (const path of strings('images')) {
    const result = await find(path);
    if ('path' in result) images.set(path, result.path);
    else note(`The image ${quoteForReport(path)} ${result.problem}`, lineOf(path));
  }
  const slug = strings('slug')[0] ?? fileSlug;
  return {
    key: `postern:${slug}`,
    slug,
    title: strings('title')[0] ?? '',
    description: strings('description')[0],
    author: strings('author')[0] ?? '',
    tags: strings('tags'),
    publishedAt: date === undefined ? undefined : new Date(date),
    isDraft: fields.flag('draft') === true,
    oldPaths: strings('aliases'),
    content: trimMarkdown(body).replace(word, (found) => images.get(found) ?? found),
  };
}
