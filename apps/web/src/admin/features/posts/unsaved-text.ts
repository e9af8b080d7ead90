import { tidyFields } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { findMediaPaths } from '@postern/markdown/media-paths';
import {
  listSharedKeys,
  readSharedStorage,
  readStorage,
  writeSharedStorage,
  writeStorage,
} from '../../../shared/storage';

/** Text that the server has not confirmed is kept in local storage for its author, so it survives an expired session, a reload or a crash. */
interface UnsavedText {
  /** The text was typed on top of this version of the post. */
  readonly version: number;
  /** Holds what each edited field had before. Text that an earlier release left has none. */
  readonly seen?: Partial<PostFields>;
  readonly fields: PostFields;
}

const storageKey = (postId: number): string => `unsaved-post-${postId}`;

const parseEntries = (json: string | null): Record<string, UnsavedText> =>
  JSON.parse(json ?? '{}') as Record<string, UnsavedText>;

const toComparable = (fields: PostFields): string =>
  JSON.stringify(tidyFields({ description: '', ...fields }));

/** Entries are keyed by the editor that wrote them, so that two tabs do not overwrite each other's text. */
function readAll(postId: number): Record<string, UnsavedText> {
  return parseEntries(readStorage(storageKey(postId)));
}

function writeAll(postId: number, entries: Record<string, UnsavedText | undefined>): void {
  const json = JSON.stringify(entries);
  writeStorage(storageKey(postId), json === '{}' ? null : json);
}

export function storeUnsavedText(postId: number, editorId: string, unsaved: UnsavedText): void {
  writeAll(postId, { ...readAll(postId), [editorId]: unsaved });
}

export function clearUnsavedText(postId: number, editorId: string): void {
  writeAll(postId, { ...readAll(postId), [editorId]: undefined });
}

/**
 * Finds text that an earlier editor left unsaved. It also deletes entries whose text the server already has.
 */
export function findUnsavedText(
  postId: number,
  saved: PostFields,
): (UnsavedText & { readonly editorId: string }) | undefined {
  for (const [editorId, unsaved] of Object.entries(readAll(postId))) {
    if (toComparable(unsaved.fields) !== toComparable(saved)) return { ...unsaved, editorId };
    clearUnsavedText(postId, editorId);
  }
  return undefined;
}

/** Releases up to 0.2.0 kept unsaved text without saying whose it is. */
export function hasUnclaimedText(postId: number): boolean {
  return readSharedStorage(storageKey(postId)) !== null;
}

/** Makes such text the signed-in person's. */
export function claimUnsavedText(postId: number): void {
  const unclaimed = parseEntries(readSharedStorage(storageKey(postId)));
  // The old copy goes first, because the storage may have no room for two.
  writeSharedStorage(storageKey(postId), null);
  writeAll(postId, { ...readAll(postId), ...unclaimed });
}

/** Lists the images in everyone's unsaved text in this browser, by post. The server cannot know that they are in use. */
export function listUnsavedImages(): { id: number; paths: string[] }[] {
  return listSharedKeys().flatMap((key) => {
    const id = /unsaved-post-(\d+)$/.exec(key)?.[1];
    if (id === undefined) return [];
    const entries = Object.values(parseEntries(readSharedStorage(key)));
    return [{ id: Number(id), paths: entries.flatMap(({ fields }) => findMediaPaths(fields.content)) }];
  });
}
