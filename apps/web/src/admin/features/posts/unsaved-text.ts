import type { PostFields } from '@postern/contracts/post';
import { store, stored } from '../../../shared/storage';

/** Text that the server has not yet confirmed. Kept in the browser, it outlives a session, a reload and a crash. */
interface UnsavedText {
  /** The save that it builds on. */
  readonly version: number;
  readonly fields: PostFields;
}

const storageKey = (postId: number): string => `unsaved-post-${postId}`;

function isSameText(a: PostFields, b: PostFields): boolean {
  const comparable = ({ title, content, author, slug, tags, publishedAt }: PostFields): string =>
    JSON.stringify([[title, content, author, slug].map((text) => text.trim()), tags, publishedAt]);
  return comparable(a) === comparable(b);
}

/** By the editor that wrote it, so that two tabs do not overwrite each other here either. */
function readAll(postId: number): Record<string, UnsavedText> {
  return JSON.parse(stored(storageKey(postId)) ?? '{}') as Record<string, UnsavedText>;
}

/** Undefined forgets it. */
export function keepUnsaved(postId: number, editorId: string, unsaved: UnsavedText | undefined): void {
  const text = JSON.stringify({ ...readAll(postId), [editorId]: unsaved });
  store(storageKey(postId), text === '{}' ? null : text);
}

/** Text that an earlier editor left behind, and that the server does not have. */
export function findUnsavedText(
  postId: number,
  saved: PostFields,
): (UnsavedText & { readonly editorId: string }) | undefined {
  for (const [editorId, unsaved] of Object.entries(readAll(postId))) {
    if (!isSameText(unsaved.fields, saved)) return { ...unsaved, editorId };
    keepUnsaved(postId, editorId, undefined);
  }
  return undefined;
}
