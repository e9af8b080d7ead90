import { style, styleVariants } from '@vanilla-extract/css';
import { color } from './theme.css';
import { font, space } from './tokens';

const base = style({
  display: 'inline-block',
  padding: space(0.5, 2),
  border: '1px solid',
  borderRadius: 2,
  fontFamily: font.mono,
  fontWeight: 400,
  fontSize: '0.75rem',
  lineHeight: 1.5,
  whiteSpace: 'nowrap',
});

const tones = {
  plain: color.muted,
  danger: color.danger,
  accent: color.accent,
  severe: color.severe,
  caution: color.caution,
  calm: color.calm,
  success: color.success,
};

export const tag = styleVariants(tones, (tone) => [base, { color: tone }]);
