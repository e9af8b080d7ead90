import { globalStyle, style } from '@vanilla-extract/css';
import { color } from '../../../../ui/theme.css';
import { breakpoint } from '../../../../ui/tokens';

export const table = style({});

globalStyle(`${table} tbody th`, {
  overflowWrap: 'anywhere',
  '@media': { [breakpoint.small]: { width: '42%' } },
});

export const pathLink = style({ fontWeight: 400, ':hover': { color: color.accent } });
