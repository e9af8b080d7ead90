import { maxImage } from '@postern/contracts/limits';
import { readFile, realpath, stat } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { ImageRejectedError } from '../errors';
import { cannotRead } from '../limits';
import { hostOf, pathOf, percentDecoded } from '../url-paths';
import type { ImportOptions } from '../source';

export type ImageResult =
  { readonly path: string } | { readonly problem: string; readonly isRemote: boolean };

/** `beside` are the folders that a relative path starts from. */
export type ImageFinder = (url: string, beside?: readonly string[]) => Promise<ImageResult>;

export interface ImagePlaces {
  /** A real path. Nothing outside it and the media folder is read. */
  readonly root: string;
  /** Folders under the root that the old blog served. */
  readonly served?: readonly string[];
  readonly siteUrl?: string;
  readonly basePath?: string;
  /** Marks an upload of the old blog on any host, such as its CDN. */
  readonly uploads?: RegExp;
  /** Other names for the same picture, the best first. */
  spellings?(path: string): string[];
}

export function isInside(folder: string, path: string): boolean {
  return path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function imageFinder(places: ImagePlaces, options: ImportOptions): ImageFinder {
  const { root, served = [], basePath = '' } = places;
  const { mediaDir } = options;
  const allowed = mediaDir ? [root, mediaDir] : [root];
  const stored = new Map<string, ImageResult>();
  const refused = (problem: string): ImageResult => ({ problem, isRemote: false });

  async function store(bytes: Buffer): Promise<ImageResult> {
    try {
      return { path: await options.storeImage(bytes) };
    } catch (error) {
      if (error instanceof ImageRejectedError)
        return refused(`was refused: ${error.message.replace(/\.?$/, '.')}`);
      throw error;
    }
  }

  async function storeFile(file: string): Promise<ImageResult | undefined> {
    let bytes: Buffer;
    try {
      const stats = await stat(file);
      if (!stats.isFile()) return undefined;
      if (stats.size > maxImage.bytes) return refused('is over 20 MB. Make it smaller.');
      bytes = await readFile(file);
    } catch (error) {
      return refused(cannotRead(error));
    }
    return store(bytes);
  }

  function* candidates(path: string, beside: readonly string[]): Generator<string> {
    if (!path.startsWith('/')) yield* beside.map((folder) => join(folder, path));
    const fromRoot = path.startsWith(`${basePath}/`) ? [path.slice(basePath.length), path] : [path];
    for (const folder of [...served, '']) yield* fromRoot.map((each) => join(root, folder, each));
    if (!mediaDir) return;
    // The media folder may be any of the folders that the URL passes through.
    const parts = path.split('/').filter(Boolean).slice(-12);
    yield* parts.map((_part, at) => join(mediaDir, ...parts.slice(at)));
  }

  async function search(path: string, beside: readonly string[]): Promise<ImageResult | undefined> {
    let failure: ImageResult | undefined;
    for (const spelling of new Set([...(places.spellings?.(path) ?? []), path, path.normalize('NFD')])) {
      for (const candidate of candidates(spelling, beside)) {
        const file = await realpath(candidate).catch(() => undefined);
        if (!file) continue;
        if (!allowed.some((folder) => isInside(folder, file))) {
          failure ??= refused('is outside the imported folder. Name its folder with --media.');
          continue;
        }
        const result = stored.get(file) ?? (await storeFile(file));
        if (!result) continue;
        stored.set(file, result);
        if ('path' in result) return result;
        failure = result;
        break;
      }
    }
    return failure;
  }

  return async (url, beside = []) => {
    const base64 = /^data:image\/[\w.+-]+;base64,(.*)/is.exec(url)?.[1];
    if (base64) return store(Buffer.from(base64, 'base64'));
    const host = hostOf(url);
    if (host && host !== hostOf(places.siteUrl) && !places.uploads?.test(url))
      return { problem: 'is on another site.', isRemote: true };
    const path = host
      ? pathOf(url.replace(/^\/\//, 'https://'))
      : percentDecoded(url.replace(/[?#].*/s, '')).replaceAll('\\', '/');
    const hint = mediaDir ? 'Add it to the --media folder.' : 'Name the uploads folder with --media.';
    const result = (await search(path, beside)) ?? refused(`was not found. ${hint}`);
    return 'path' in result ? result : { ...result, isRemote: host !== undefined };
  };
}
