import type { PostFields } from '@postern/contracts/post';
import { trimMarkdown } from '@postern/contracts/text';
import { findMediaPaths } from '@postern/markdown/media-paths';
import { listStorageKeys, readStorage, writeStorage } from '../../../shared/storage';
import type { PostDetails } from './post-details';

/** Text that the server has not confirmed is kept in local storage, so it survives an expired session, a reload or a crash. */
interface UnsavedText {
  /** The text was typed on top of this version of the post. */
  readonly version: number;
  /** These are that version's details. Text that release 0.1.0 left has none. */
  readonly baseDetails?: PostDetails;
  readonly fields: PostFields;
}

const keyPrefix = 'unsaved-post-';
const storageKey = (postId: number): string => `${keyPrefix}${postId}`;

/** The server trims what it saves, so outer white space is not a difference. */
function toComparable({
  title,
  content,
  description = '',
  author,
  slug,
  tags,
  publishedAt,
  page,
}: PostFields): string {
  const trimmed = [title, description, author, slug, page?.footerLabel ?? ''].map((text) => text.trim());
  return JSON.stringify({
    trimmed,
    content: trimMarkdown(content),
    tags,
    publishedAt,
    hasContactForm: page?.hasContactForm,
  });
}

/** Entries are keyed by the editor that wrote them, so that two tabs do not overwrite each other's text. */
function readAll(postId: number): Record<string, UnsavedText> {
  return JSON.parse(readStorage(storageKey(postId)) ?? '{}') as Record<string, UnsavedText>;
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

/** Lists the images in this browser's unsaved text, by post. The server cannot know that they are in use. */
export function listUnsavedImages(): { id: number; paths: string[] }[] {
  const keys = listStorageKeys().filter((key) => key.startsWith(keyPrefix));
  return keys.map((key) => {
    const id = Number(key.slice(keyPrefix.length));
    return { id, paths: Object.values(readAll(id)).flatMap(({ fields }) => findMediaPaths(fields.content)) };
  });
}
