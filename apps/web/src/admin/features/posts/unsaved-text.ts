import type { PostFields } from '@postern/contracts/post';
import { store, stored } from '../../../shared/storage';

/** Text that the server has not yet confirmed. Kept in the browser, it outlives a session, a reload and a crash. */
interface Unsaved {
  /** The save that it builds on. */
  readonly version: number;
  readonly fields: PostFields;
}

const keyOf = (id: number): string => `unsaved-post-${id}`;

function isSameText(a: PostFields, b: PostFields): boolean {
  const comparable = ({ title, content, author, slug, tags, publishedAt }: PostFields): string =>
    JSON.stringify([[title, content, author, slug].map((text) => text.trim()), tags, publishedAt]);
  return comparable(a) === comparable(b);
}

/** By the editor that wrote it, so that two tabs do not overwrite each other here either. */
function allOf(id: number): Record<string, Unsaved> {
  return JSON.parse(stored(keyOf(id)) ?? '{}') as Record<string, Unsaved>;
}

/** Undefined forgets it. */
export function keepUnsaved(id: number, editor: string, unsaved: Unsaved | undefined): void {
  const text = JSON.stringify({ ...allOf(id), [editor]: unsaved });
  store(keyOf(id), text === '{}' ? null : text);
}

/** Text that an earlier editor left behind, and that the server does not have. */
export function leftover(id: number, saved: PostFields): (Unsaved & { readonly editor: string }) | undefined {
  for (const [editor, unsaved] of Object.entries(allOf(id))) {
    if (!isSameText(unsaved.fields, saved)) return { ...unsaved, editor };
    keepUnsaved(id, editor, undefined);
  }
  return undefined;
}
