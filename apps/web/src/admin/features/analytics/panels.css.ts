import { globalStyle, style } from '@vanilla-extract/css';
import { color, hairline } from '../../../ui/theme.css';
import { space } from '../../../ui/tokens';

export const days = style({
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(16rem, 1fr))',
  gap: space(4),
});

export const day = style({ padding: space(5, 5, 2), border: hairline, background: color.raised });

export const date = style({ paddingBottom: space(3) });

export const figure = style({
  display: 'flex',
  alignItems: 'baseline',
  justifyContent: 'space-between',
  gap: space(3),
  paddingBlock: space(2.5),
  borderTop: hairline,
});

export const paths = style({});

globalStyle(`${paths} tbody th`, { width: '42%', overflowWrap: 'anywhere' });

export const counts = style({ maxWidth: '45rem' });

globalStyle(`${counts} tbody th`, { overflowWrap: 'anywhere' });
globalStyle(`table${counts} tr > :last-child`, { textAlign: 'right' });
