import { foldText } from './fold-text';
import { maxLength } from './limits';
import { truncate } from './text';

export const clientPaths = {
  list: '/admin/clients',
  import: '/admin/clients/import',
  client: '/admin/clients/:id',
} as const;

export function clientPath(id: number): string {
  return `${clientPaths.list}/${id}`;
}

/** Clients and contacts are ordered, searched and matched by this, because the two databases fold letters differently. */
export function toNameKey(name: string): string {
  return truncate(foldText(name).replace(/\s+/g, ' ').trim(), maxLength.line);
}
