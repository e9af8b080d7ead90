import type { PostFields } from '@postern/contracts/post';
import { store, stored } from '../../../shared/storage';

/** Text that the server has not yet confirmed. Kept in the browser, it outlives a session, a reload and a crash. */
interface Unsaved {
  /** The save that it builds on. */
  readonly version: number;
  readonly fields: PostFields;
}

const keyOf = (id: number): string => `unsaved-post-${id}`;

export function isSameText(a: PostFields, b: PostFields): boolean {
  const comparable = ({ title, content, author, slug, tags, publishedAt }: PostFields): string =>
    JSON.stringify([[title, content, author, slug].map((text) => text.trim()), tags, publishedAt]);
  return comparable(a) === comparable(b);
}

export function keepUnsaved(id: number, unsaved: Unsaved): void {
  store(keyOf(id), JSON.stringify(unsaved));
}

export function unsavedOf(id: number): Unsaved | undefined {
  return (JSON.parse(stored(keyOf(id)) ?? 'null') as Unsaved | null) ?? undefined;
}

/** Another tab's text stays. */
export function forgetUnsaved(id: number, fields: PostFields): void {
  const unsaved = unsavedOf(id);
  if (unsaved && isSameText(unsaved.fields, fields)) store(keyOf(id), null);
}
