import type { PageState, SiteSettings } from '@postern/contracts/site';
import { createContext, use } from 'react';

export const stateElementId = 'page-state';

export const PageStateContext = createContext<PageState | undefined>(undefined);

export function readEmbeddedState(): PageState {
  return JSON.parse(document.getElementById(stateElementId)?.textContent ?? '') as PageState;
}

export function usePageState(): PageState {
  const state = use(PageStateContext);
  if (!state) throw new Error('A page was rendered without its state');
  return state;
}

export function useSettings(): SiteSettings {
  return usePageState().settings;
}
