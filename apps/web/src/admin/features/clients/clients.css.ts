import { style } from '@vanilla-extract/css';
import { color } from '../../../ui/theme.css';
import { breakpoint, space } from '../../../ui/tokens';
import { compactListItem } from '../../shared/page.css';

/** The whole row is a link. */
export const linkRow = style([compactListItem, { ':hover': { background: color.sunken } }]);

export const searchRow = style({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  gap: space(2),
  '@media': { [breakpoint.medium]: { maxWidth: '45rem' } },
});
