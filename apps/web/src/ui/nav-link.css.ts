import { style } from '@vanilla-extract/css';
import { color } from './theme.css';
import { size, space } from './tokens';

export const navLink = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(2),
  minHeight: size.target,
  paddingInline: space(3),
  fontSize: '0.9375rem',
  fontWeight: 500,
  whiteSpace: 'nowrap',
  color: color.muted,
  ':hover': { color: color.ink },
  selectors: {
    '&[aria-current]': {
      color: color.ink,
      textDecoration: `underline 2px ${color.accent}`,
      textUnderlineOffset: space(2),
    },
  },
});
