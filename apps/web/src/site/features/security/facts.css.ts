import { globalStyle, style } from '@vanilla-extract/css';
import { mono } from '../../../ui/text.css';
import { color, hairline } from '../../../ui/theme.css';
import { breakpoint, space } from '../../../ui/tokens';
import { opening } from '../layout/section.css';

export const headers = style([mono, { borderBottom: hairline }]);

export const header = style({
  display: 'grid',
  columnGap: space(6),
  paddingBlock: space(3),
  borderTop: hairline,
  overflowWrap: 'anywhere',
  '@media': {
    [breakpoint.small]: { gridTemplateColumns: '15rem minmax(0, 1fr)' },
    [breakpoint.large]: { ':first-child': opening },
  },
});

globalStyle(`${header} dt`, { color: color.accent });

/** Line breaks in a value are kept, because the policy is shown with one directive to a line. */
globalStyle(`${header} dd`, { whiteSpace: 'pre-line' });
