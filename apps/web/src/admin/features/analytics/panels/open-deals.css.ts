import { globalStyle, style } from '@vanilla-extract/css';
import { color, hairline, rule } from '../../../../ui/theme.css';
import { breakpoint, size, space } from '../../../../ui/tokens';

export const stages = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: space(4, 8),
  marginBottom: space(4),
  '@media': {
    [breakpoint.small]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' },
    [breakpoint.large]: { gridTemplateColumns: 'repeat(4, minmax(0, 1fr))' },
  },
});

const line = style({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: space(3),
  minHeight: size.target,
  fontSize: '0.9375rem',
  lineHeight: 1.35,
});

export const stageHeader = style([line, { height: space(12), borderBottom: rule }]);

export const more = line;

globalStyle(`${line} a`, { display: 'inline-block', padding: space(3, 2), marginInline: space(-2) });

export const deal = style([
  line,
  { paddingBlock: space(2), borderBottom: hairline, ':hover': { background: color.sunken } },
]);

export const names = style({ display: 'grid', minWidth: 0 });

globalStyle(`${names} > *`, { overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis' });
