import { globalStyle, style } from '@vanilla-extract/css';
import { tapTarget } from '../ui/mixins';
import { color, hairline } from '../ui/theme.css';
import { font, size, space } from '../ui/tokens';

export const input = style({
  width: '100%',
  minHeight: size.target,
  fontSize: '0.9375rem',
  color: color.muted,
});

globalStyle(`${input}::file-selector-button`, {
  minHeight: size.target,
  marginRight: space(4),
  paddingInline: space(4),
  border: `1px solid ${color.controlEdge}`,
  borderRadius: 2,
  background: color.raised,
  color: color.ink,
  font: 'inherit',
  fontWeight: 600,
  cursor: 'pointer',
});

export const list = style({ margin: space(1, 0, 6), borderBottom: hairline });

export const leaveOut = style({ marginBottom: space(6) });

export const item = style({
  ...tapTarget,
  justifyContent: 'space-between',
  gap: space(4),
  borderTop: hairline,
  fontSize: '0.9375rem',
  overflowWrap: 'anywhere',
});

globalStyle(`${item} > button`, { flex: 'none' });

export const amount = style({
  font: `400 0.8125rem ${font.mono}`,
  color: color.muted,
  whiteSpace: 'nowrap',
  marginLeft: space(1),
});

export const progress = style({ flex: 1, accentColor: color.accent });
