import { percentDecode } from '@postern/contracts/site-paths';
import { access, constants, readFile, realpath, stat } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { maxFileBytes, maxImage } from '@postern/contracts/limits';
import { describeReadError, AssetRejectedError } from '../errors';
import type { ImportOptions } from '../source';
import { hostOf, toDecodedPath } from '../url-paths';

export type AssetResult =
  { readonly path: string } | { readonly problem: string; readonly isRemote: boolean };

/** An image is converted for the web. Any other file is stored as it is, and a draft's under a secret name. */
export type AssetKind = 'image' | 'file' | 'draft file';

/** Finds an image or a file, and stores it. A relative URL is resolved against each of `baseFolders`. */
export type AssetFinder = (
  url: string,
  kind: AssetKind,
  baseFolders?: readonly string[],
) => Promise<AssetResult>;

export interface AssetLocations {
  /** The root has its symbolic links resolved. No file outside it or the media folder is read. */
  readonly root: string;
  /** The old blog served files from these folders under the root. */
  readonly staticFolders?: readonly string[];
  readonly siteUrl?: string;
  readonly basePath?: string;
  /** A URL that matches this is one of the old blog's uploads, even on another host such as its CDN. */
  readonly uploadUrlPattern?: RegExp;
  /** Says whether the old blog's build left out a file, which is given by its path from the root. */
  isLeftOut?(path: string, isForDraft: boolean): boolean;
  /** Returns other paths of the same picture to try first, such as the original of a resized copy. */
  alternativePaths?(path: string): string[];
}

export const onAnotherSite: AssetResult = { problem: 'is on another site.', isRemote: true };

export function isInside(folder: string, path: string): boolean {
  return path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

export function createAssetFinder(assetLocations: AssetLocations, options: ImportOptions): AssetFinder {
  const { root, staticFolders = [], basePath = '' } = assetLocations;
  const { mediaDir } = options;
  const allowedFolders = mediaDir ? [root, mediaDir] : [root];
  const resultsByFile = new Map<string, AssetResult>();
  const localProblem = (problem: string): AssetResult => ({ problem, isRemote: false });

  async function catchRejection(storing: Promise<string>): Promise<AssetResult> {
    try {
      return { path: await storing };
    } catch (error) {
      if (error instanceof AssetRejectedError)
        return localProblem(`was refused: ${error.message.replace(/\.?$/, '.')}`);
      throw error;
    }
  }

  async function store(file: string, kind: AssetKind): Promise<AssetResult | undefined> {
    let bytes: Buffer | undefined;
    try {
      const stats = await stat(file);
      if (!stats.isFile()) return undefined;
      const limit = kind === 'image' ? maxImage.bytes : maxFileBytes;
      if (stats.size > limit) return localProblem(`is over ${limit / 2 ** 20} MB. Make it smaller.`);
      await access(file, constants.R_OK);
      if (kind === 'image') bytes = await readFile(file);
    } catch (error) {
      return localProblem(describeReadError(error));
    }
    return catchRejection(bytes ? options.storeImage(bytes) : options.storeFile(file, kind === 'draft file'));
  }

  /** A link must not publish a file that the old blog never served, such as its settings or the export itself. */
  function wasServed(file: string, url: string, kind: AssetKind, baseFolders: readonly string[]): boolean {
    const base = mediaDir && isInside(mediaDir, file) ? mediaDir : root;
    const path = relative(base, file).replaceAll(sep, '/');
    if (/(^|\/)\.|(^|\/)_[^/]*$|^_(data|includes|layouts|plugins)\//.test(path)) return false;
    if (base === root && assetLocations.isLeftOut?.(path, kind === 'draft file')) return false;
    if (base === mediaDir || assetLocations.uploadUrlPattern?.test(url)) return !url.includes('/../');
    return [...baseFolders, ...staticFolders.map((folder) => join(root, folder))].some((folder) =>
      isInside(folder, file),
    );
  }

  function* listCandidateFiles(path: string, baseFolders: readonly string[]): Generator<string> {
    if (!path.startsWith('/')) yield* baseFolders.map((folder) => join(folder, path));
    const fromRoot = path.startsWith(`${basePath}/`) ? [path.slice(basePath.length), path] : [path];
    for (const folder of [...staticFolders, '']) yield* fromRoot.map((each) => join(root, folder, each));
    if (!mediaDir) return;
    // The media folder may correspond to any folder in the URL, so each ending of the URL's path is tried.
    const parts = path.split('/').filter(Boolean).slice(-12);
    yield* parts.map((_part, at) => join(mediaDir, ...parts.slice(at)));
  }

  async function search(
    path: string,
    kind: AssetKind,
    baseFolders: readonly string[],
  ): Promise<AssetResult | undefined> {
    let failure: AssetResult | undefined;
    for (const variant of new Set([
      ...((kind === 'image' && assetLocations.alternativePaths?.(path)) || []),
      path,
      path.normalize('NFD'),
    ])) {
      for (const candidate of listCandidateFiles(variant, baseFolders)) {
        const file = await realpath(candidate).catch(() => undefined);
        if (!file) continue;
        if (!allowedFolders.some((folder) => isInside(folder, file))) {
          failure ??= localProblem('is outside the imported folder. Name its folder with --media.');
          continue;
        }
        if (kind !== 'image' && !wasServed(file, path, kind, baseFolders)) continue;
        const result = resultsByFile.get(`${kind} ${file}`) ?? (await store(file, kind));
        if (!result) continue;
        resultsByFile.set(`${kind} ${file}`, result);
        if ('path' in result) return result;
        failure = result;
        break;
      }
    }
    return failure;
  }

  return async (url, kind, baseFolders = []) => {
    const base64 = /^data:image\/[\w.+-]+;base64,(.*)/is.exec(url)?.[1];
    if (base64) return catchRejection(options.storeImage(Buffer.from(base64, 'base64')));
    const host = hostOf(url);
    if (host && host !== hostOf(assetLocations.siteUrl) && !assetLocations.uploadUrlPattern?.test(url))
      return onAnotherSite;
    const path = host
      ? toDecodedPath(url.replace(/^\/\//, 'https://'))
      : percentDecode(url.replace(/[?#].*/s, '')).replaceAll('\\', '/');
    const hint = mediaDir ? 'Add it to the --media folder.' : 'Name the uploads folder with --media.';
    const result = (await search(path, kind, baseFolders)) ?? localProblem(`was not found. ${hint}`);
    return 'path' in result ? result : { ...result, isRemote: host !== undefined };
  };
}
