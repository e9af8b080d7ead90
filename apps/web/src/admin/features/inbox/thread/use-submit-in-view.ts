import { useEffect, type RefObject } from 'react';

/** Keeps a form's submit button in view while its text has the focus: as it opens or grows, and when a phone's keyboard comes up. */
export function useSubmitInView(ref: RefObject<HTMLFormElement | null>): void {
  useEffect(() => {
    const text = ref.current?.querySelector('[name=text]');
    if (!text) return undefined;
    function reveal(): void {
      if (text === document.activeElement)
        ref.current?.querySelector('[type=submit]')?.scrollIntoView({ block: 'nearest' });
    }
    let lastHeight = visualViewport?.height ?? 0;
    function followKeyboard(): void {
      const height = visualViewport?.height ?? 0;
      // A phone's address bar also changes the height, but by less than a keyboard does.
      if (height < lastHeight * 0.8) reveal();
      lastHeight = height;
    }
    // It also reports the first size.
    const observer = new ResizeObserver(reveal);
    observer.observe(text);
    visualViewport?.addEventListener('resize', followKeyboard);
    return () => {
      observer.disconnect();
      visualViewport?.removeEventListener('resize', followKeyboard);
    };
  }, [ref]);
}
