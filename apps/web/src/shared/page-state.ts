import type { PageCopies, PageName, ShellCopy } from '@postern/contracts/page-copy';
import type { AdminState, PageState, SiteSettings } from '@postern/contracts/site';
import { createContext, use } from 'react';

export const stateElementId = 'page-state';

export const PageStateContext = createContext<AdminState | PageState | undefined>(undefined);

export function readEmbeddedState(): unknown {
  return JSON.parse(document.getElementById(stateElementId)?.textContent ?? '');
}

export function useSettings(): SiteSettings {
  const state = use(PageStateContext);
  if (!state) throw new Error('A page was rendered without its state');
  return state.settings;
}

/** Only a public page has this state. */
export function usePageState(): PageState {
  const state = use(PageStateContext);
  if (!state || !('page' in state)) throw new Error('A page was rendered without its state');
  return state;
}

export function useShell(): ShellCopy {
  return usePageState().shell;
}

/** Gives the copy of the page that is being shown, which must be the one named. */
export function copyOf<Name extends PageName>(name: Name, { page, copy }: PageState): PageCopies[Name] {
  if (page !== name) throw new Error(`The page ${name} was given the copy of ${page}`);
  return copy as PageCopies[Name];
}

export function usePageCopy<Name extends PageName>(name: Name): PageCopies[Name] {
  return copyOf(name, usePageState());
}
