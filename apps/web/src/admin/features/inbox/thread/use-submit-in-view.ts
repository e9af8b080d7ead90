import { useEffect, type RefObject } from 'react';

/** Brings a form's submit button into view when the form opens with the focus, and when a phone's keyboard comes up. */
export function useSubmitInView(ref: RefObject<HTMLFormElement | null>): void {
  useEffect(() => {
    let lastHeight = Infinity;
    function reveal(): void {
      const height = visualViewport?.height ?? 0;
      // A phone's address bar also changes the height, but by less than a keyboard does.
      if (height < lastHeight * 0.8 && ref.current?.querySelector('[name=text]:focus'))
        ref.current.querySelector('[type=submit]')?.scrollIntoView({ block: 'nearest' });
      lastHeight = height;
    }
    reveal();
    visualViewport?.addEventListener('resize', reveal);
    return () => visualViewport?.removeEventListener('resize', reveal);
  }, [ref]);
}
