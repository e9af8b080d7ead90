import { useEffect, useState } from 'react';

/**
 * Copies an element's text. Where the browser refuses, as it does on plain http, the text is selected instead.
 * For two seconds after that, `label` says what happened.
 */
export function useCopy(idleLabel: string): { label: string; copy: (element: HTMLElement | null) => void } {
  const [outcome, setOutcome] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  async function copy(element: HTMLElement): Promise<void> {
    try {
      await navigator.clipboard.writeText(element.textContent);
      setOutcome('Copied');
    } catch {
      getSelection()?.selectAllChildren(element);
      setOutcome('Selected');
    }
  }
  return { label: outcome ?? idleLabel, copy: (element) => element && void copy(element) };
}
