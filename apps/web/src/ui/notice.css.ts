import { style, styleVariants } from '@vanilla-extract/css';
import { color, hairline } from './theme.css';
import { space } from './tokens';

const base = style({
  display: 'grid',
  gap: space(1),
  padding: space(4, 5),
  border: hairline,
  background: color.raised,
  fontSize: '0.9375rem',
  lineHeight: 1.6,
  overflowWrap: 'anywhere',
});

export const notice = styleVariants(
  { info: color.rule, error: color.danger, success: color.success },
  (edge) => [base, { borderTop: `2px solid ${edge}` }],
);
