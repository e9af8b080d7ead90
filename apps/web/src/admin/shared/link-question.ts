import type { SiteChange } from '@postern/contracts/links';
import { useSyncExternalStore } from 'react';

export interface LinkQuestion {
  readonly change: SiteChange;
  /** The label names the action, as its button does. */
  readonly label: string;
  /** An action with this is confirmed even if it breaks no link. */
  readonly confirmation?: { readonly question: string; readonly consequence: string };
}

export interface OpenQuestion extends LinkQuestion {
  readonly id: number;
  readonly answer: (goesAhead: boolean) => void;
}

const listeners = new Set<() => void>();
/** Questions take turns, so that a second action during a slow check does not displace the first. */
let waiting: readonly OpenQuestion[] = [];
let lastId = 0;

function setWaiting(questions: readonly OpenQuestion[]): void {
  waiting = questions;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    // The dialog goes when the session ends, and its questions must not wait for the next person.
    if (listeners.size === 0) for (const { answer } of waiting) answer(false);
  };
}

/** Asks the link check about an action, and the person if that finds anything. Says whether to go ahead. */
export function confirmLinks(question: LinkQuestion): Promise<boolean> {
  return new Promise((resolve) => {
    const id = ++lastId;
    function answer(goesAhead: boolean): void {
      setWaiting(waiting.filter((other) => other.id !== id));
      resolve(goesAhead);
    }
    setWaiting([...waiting, { ...question, id, answer }]);
  });
}

export function useOpenQuestion(): OpenQuestion | undefined {
  return useSyncExternalStore(subscribe, () => waiting[0]);
}
