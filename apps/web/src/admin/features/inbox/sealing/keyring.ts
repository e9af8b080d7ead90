// The private keys stay in this browser. Unless they are remembered, a page load forgets them, and so does Log Out.
import { useSyncExternalStore } from 'react';
import { readStorage, writeStorage } from '../../../../shared/storage';
import { useMe } from '../../../shared/use-me';

export interface Keyring {
  readonly identities: readonly string[];
  readonly isRemembered: boolean;
  readonly add: (identities: readonly string[], remember: boolean) => void;
  readonly lock: () => void;
}

let unlocked = '';
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    removeEventListener('storage', listener);
  };
}

const split = (keys: string): string[] => [...new Set(keys.split(' ').filter(Boolean))];

export function useKeyring(): Keyring {
  const storageKey = `postern.report-keys.${useMe().id}`;
  const remembered = useSyncExternalStore(subscribe, () => readStorage(storageKey) ?? '');
  const inMemory = useSyncExternalStore(subscribe, () => unlocked);
  function store(forPage: string, forDevice: string): void {
    unlocked = forPage;
    writeStorage(storageKey, forDevice || null);
    for (const listener of listeners) listener();
  }
  return {
    identities: split(`${remembered} ${inMemory}`),
    isRemembered: remembered !== '',
    add(identities, remember) {
      const join = (keys: string): string => split([keys, ...identities].join(' ')).join(' ');
      if (remember) store(inMemory, join(remembered));
      else store(join(inMemory), remembered);
    },
    lock: () => store('', ''),
  };
}
