import { globalStyle, style } from '@vanilla-extract/css';
import { breakpoint, layer, size, space } from '../../../ui/tokens';

export const main = style({
  paddingTop: size.header,
  minHeight: '70vh',
  counterReset: 'section',
  '@media': { print: { paddingTop: 0 } },
});

/**
 * Toasts, notices and the cookie controls share one column, so they cannot cover each other. It keeps to the
 * right and submit buttons to the left. On a phone the banner is full width, so the column is sticky,
 * which leaves it room at the end of the page.
 */
export const dock = style({
  position: 'sticky',
  bottom: 0,
  zIndex: layer.dock,
  display: 'grid',
  justifyItems: 'end',
  pointerEvents: 'none',
  '@media': {
    [breakpoint.small]: { position: 'fixed', right: space(4), bottom: space(4) },
    print: { display: 'none' },
  },
});

// The padding keeps whatever the browser scrolls to, such as a focused button, clear of the banner.
globalStyle('html', { scrollPaddingBottom: space(44) });
