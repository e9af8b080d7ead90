import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { color } from './theme.css';
import { motion, size, space } from './tokens';

const base = style({
  display: 'inline-flex',
  alignItems: 'center',
  justifyContent: 'center',
  gap: space(2),
  minHeight: size.target,
  borderRadius: 2,
  fontSize: '0.9375rem',
  fontWeight: 600,
  lineHeight: 1.25,
  transition: `background ${motion}, border-color ${motion}, color ${motion}`,
  ':disabled': { cursor: 'not-allowed' },
});

const boxed = style([base, { padding: space(3.25, 5), border: '1px solid transparent' }]);

export const button = styleVariants({
  primary: [
    boxed,
    {
      background: color.accent,
      color: color.onAccent,
      ':hover': { background: color.accentStrong },
      selectors: {
        '&:disabled': { background: color.sunken, color: color.muted, borderColor: color.hairline },
      },
    },
  ],
  secondary: [
    boxed,
    {
      borderColor: color.controlEdge,
      ':hover': { borderColor: color.ink, background: color.sunken },
      selectors: { '&:disabled': { background: 'none', color: color.muted, borderColor: color.hairline } },
    },
  ],
  text: [base, { color: color.accent, ':hover': { color: color.accentStrong } }],
  icon: [base, { width: size.target, flex: 'none', ':hover': { background: color.sunken } }],
});

export const compact = style({ padding: space(2, 4) });

export const arrow = style({ transition: `translate ${motion}` });

globalStyle(`a:hover ${arrow}`, { translate: '3px 0' });
