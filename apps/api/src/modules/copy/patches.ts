import type { Values } from '@postern/content/field';
import { findSection, type Patches } from '@postern/content/sections';

interface StoredSection {
  readonly name: string;
  readonly published?: string | null;
  readonly draft?: string | null;
}

/** With `drafts`, a section's draft takes the place of what is published. */
export function toPatches(rows: readonly StoredSection[], which: 'published' | 'drafts'): Patches {
  const entries = rows.flatMap(({ name, published, draft }) => {
    const json = (which === 'drafts' ? draft : null) ?? published;
    return json && findSection(name) ? [[name, JSON.parse(json) as Values] as const] : [];
  });
  return Object.fromEntries(entries);
}
