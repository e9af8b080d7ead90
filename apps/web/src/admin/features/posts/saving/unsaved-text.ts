import { tidyFields } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { findMediaPaths } from '@postern/markdown/media-paths';
import { createUnsavedStore } from '../../../../shared/unsaved-store';

/** Text that the server has not confirmed is kept in local storage for its author, so it survives an expired session, a reload or a crash. */
interface UnsavedText {
  /** The text was typed on top of this version of the post. */
  readonly version: number;
  /** Holds what each edited field had before. Text that an earlier release left has none. */
  readonly seen?: Partial<PostFields>;
  readonly fields: PostFields;
}

/** A post's entries are keyed by the editor that wrote them, so that two tabs do not overwrite each other's text. */
const store = createUnsavedStore<Record<string, UnsavedText>>('unsaved-post', 'localStorage');

const toComparable = (fields: PostFields): string =>
  JSON.stringify(tidyFields({ description: '', ...fields }));

export function storeUnsavedText(postId: number, editorId: string, unsaved: UnsavedText): void {
  store.write(postId, { ...store.read(postId), [editorId]: unsaved });
}

export function clearUnsavedText(postId: number, editorId: string): void {
  const others = Object.entries(store.read(postId) ?? {}).filter(([id]) => id !== editorId);
  store.write(postId, Object.fromEntries(others));
}

/**
 * Finds text that an earlier editor left unsaved. It also deletes entries whose text the server already has.
 */
export function findUnsavedText(
  postId: number,
  saved: PostFields,
): (UnsavedText & { readonly editorId: string }) | undefined {
  for (const [editorId, unsaved] of Object.entries(store.read(postId) ?? {})) {
    if (toComparable(unsaved.fields) !== toComparable(saved)) return { ...unsaved, editorId };
    clearUnsavedText(postId, editorId);
  }
  return undefined;
}

/** Releases up to 0.2.0 kept unsaved text without saying whose it is. */
export function hasUnclaimedText(postId: number): boolean {
  return store.readUnclaimed(postId) !== undefined;
}

/** Makes such text the signed-in person's. */
export function claimUnsavedText(postId: number): void {
  const unclaimed = store.readUnclaimed(postId);
  // The old copy goes first, because the storage may have no room for two.
  store.dropUnclaimed(postId);
  store.write(postId, { ...store.read(postId), ...unclaimed });
}

/** Lists the images in everyone's unsaved text in this browser, by post. The server cannot know that they are in use. */
export function listUnsavedImages(): { id: number; paths: string[] }[] {
  return store.listAll().map(({ name, value }) => ({
    id: Number(name),
    paths: Object.values(value).flatMap(({ fields }) => findMediaPaths(fields.content)),
  }));
}
