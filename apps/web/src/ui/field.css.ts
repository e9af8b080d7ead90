import { style } from '@vanilla-extract/css';
import { oneColumn } from './mixins';
import { color } from './theme.css';
import { motion, size, space } from './tokens';

export const field = style({ ...oneColumn, alignContent: 'start' });

export const label = style({ fontSize: '0.9375rem', fontWeight: 600, paddingBottom: space(1.5) });

export const hint = style({
  display: 'flex',
  justifyContent: 'space-between',
  gap: space(4),
  margin: space(-1.5, 0, 1.5),
  fontSize: '0.875rem',
  lineHeight: 1.45,
  color: color.muted,
  overflowWrap: 'anywhere',
});

export const required = style({ color: color.accent });

/**
 * Draws half of a select's arrow as a gradient. The content security policy blocks `data:` images,
 * and a gradient can also follow the color scheme.
 */
const chevronArm = (angle: number, right: number): string =>
  `linear-gradient(${angle}deg, transparent calc(50% - 1px), ${color.ink} calc(50% - 0.5px) calc(50% + 0.5px), transparent calc(50% + 1px)) right ${space(right)} center / ${space(1.5, 1.5)} no-repeat`;

export const control = style({
  width: '100%',
  minHeight: space(12),
  padding: space(2.25, 3.5),
  border: `1px solid ${color.controlEdge}`,
  borderRadius: 2,
  background: color.raised,
  transition: `border-color ${motion}`,
  ':hover': { borderColor: color.ink },
  ':focus-visible': { outlineOffset: -1 },
  '::placeholder': { color: color.muted, opacity: 1 },
  selectors: {
    '&[aria-invalid="true"]': { borderColor: color.danger, outlineColor: color.danger },
    'textarea&': { resize: 'vertical' },
    '&::-webkit-search-cancel-button': { filter: 'grayscale(1)' },
  },
  '@media': {
    // Forced-colors mode removes gradients, so it keeps the browser's own arrow.
    '(forced-colors: none)': {
      selectors: {
        'select&': {
          appearance: 'none',
          paddingRight: space(10),
          background: `${chevronArm(45, 5.5)}, ${chevronArm(135, 4)} ${color.raised}`,
          textOverflow: 'ellipsis',
        },
      },
    },
  },
});

/** The error's line is reserved even when it is empty, so that showing an error does not move the form. */
export const error = style({
  minHeight: space(7),
  paddingTop: space(1),
  fontSize: '0.875rem',
  lineHeight: 1.4,
  color: color.danger,
});

export const toggle = style({
  display: 'inline-flex',
  alignItems: 'center',
  gap: space(3),
  minHeight: size.target,
  fontSize: '0.9375rem',
  fontWeight: 600,
  cursor: 'pointer',
});

export const toggleInput = style({
  appearance: 'none',
  flex: 'none',
  width: space(11),
  height: space(6),
  border: `1px solid ${color.controlEdge}`,
  borderRadius: space(3),
  cursor: 'inherit',
  background: `radial-gradient(circle, ${color.controlEdge} 7.5px, transparent 8.5px) left / 22px no-repeat ${color.raised}`,
  transition: `background ${motion}`,
  ':checked': {
    borderColor: color.accent,
    background: `radial-gradient(circle, ${color.onAccent} 7.5px, transparent 8.5px) right / 22px no-repeat ${color.accent}`,
  },
  '@media': { '(forced-colors: active)': { appearance: 'auto' } },
});
