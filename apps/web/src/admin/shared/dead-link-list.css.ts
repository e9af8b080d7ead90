import { style } from '@vanilla-extract/css';
import { space } from '../../ui/tokens';
import { listItem } from './page.css';

export const deadLink = style([
  listItem,
  { paddingBlock: space(2.5), fontSize: '0.9375rem', lineHeight: 1.5 },
]);

/** A dialog's buttons stay on screen below a long list. The padding leaves room for a focus ring. */
export const scrollingList = style({
  maxHeight: '45dvh',
  overflowY: 'auto',
  paddingInline: space(2),
  marginInline: space(-2),
});
