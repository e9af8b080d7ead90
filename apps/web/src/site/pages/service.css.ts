import { style } from '@vanilla-extract/css';
import { wrappingRow } from '../../ui/mixins';
import { color, hairline } from '../../ui/theme.css';
import { space } from '../../ui/tokens';

export const breadcrumb = style({ ...wrappingRow, columnGap: space(2) });

/** The link's touch target is 44 px high, but it takes only the room of one line. */
export const crumb = style({
  display: 'block',
  paddingBlock: space(3.25),
  marginBlock: space(-3.25),
  ':hover': { color: color.ink },
});

export const currentCrumb = style({
  display: 'flex',
  alignItems: 'center',
  gap: space(2),
  color: color.muted,
});

export const standard = style({ selectors: { '& + &': { paddingTop: space(4), borderTop: hairline } } });
