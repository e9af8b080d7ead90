import { findSection, readSection, serviceIdOf, type Patches } from '@postern/content/sections';

/** Gives the name by which the admin shows a section. A service goes by its title. */
export function labelOf(name: string, patches: Patches): string {
  const id = serviceIdOf(name);
  if (id === undefined) return findSection(name)?.field.label ?? name;
  return (readSection(name, patches).title as string) || id;
}
