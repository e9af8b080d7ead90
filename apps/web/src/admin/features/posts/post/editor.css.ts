import { style } from '@vanilla-extract/css';
import { dialog } from '../../../../ui/dialog.css';
import { control } from '../../../../ui/field.css';
import { oneColumn } from '../../../../ui/mixins';
import { color, hairline } from '../../../../ui/theme.css';
import { breakpoint, font, space } from '../../../../ui/tokens';
import { tabs } from '../../../shared/tabs.css';

const paneHeight = `max(24rem, 100dvh - ${space(80)})`;
const narrowScreen = 'not all and (min-width: 1024px)';

export const panes = style({
  ...oneColumn,
  columnGap: space(8),
  '@media': { [breakpoint.large]: { gridTemplateColumns: 'repeat(2, minmax(0, 1fr))' } },
});

/** A narrow screen shows one pane at a time. */
export const inactivePane = style({ '@media': { [narrowScreen]: { display: 'none' } } });

export const paneSwitcher = style([
  tabs,
  { marginBottom: space(4), '@media': { [breakpoint.large]: { display: 'none' } } },
]);

export const source = style([
  control,
  {
    height: paneHeight,
    font: `400 1rem/1.6 ${font.mono}`,
    fontVariantLigatures: 'none',
    tabSize: 4,
    '@media': { [breakpoint.large]: { fontSize: '0.875rem' } },
  },
]);

export const previewLabel = style({ '@media': { [narrowScreen]: { display: 'none' } } });

export const preview = style({
  minHeight: space(40),
  marginBottom: space(7),
  '@media': {
    [breakpoint.large]: {
      height: paneHeight,
      overflowY: 'auto',
      padding: space(4, 6),
      border: hairline,
      background: color.paper,
    },
  },
});

export const address = style({ overflowWrap: 'anywhere' });

export const pinned = style({ position: 'sticky', top: 0, zIndex: 1 });

export const revisionDialog = style([dialog, { selectors: { '&&': { width: '48rem' } } }]);

export const revisionText = style({
  maxHeight: '45dvh',
  overflowY: 'auto',
  padding: space(3),
  border: hairline,
  background: color.paper,
  font: `400 0.875rem/1.6 ${font.mono}`,
  whiteSpace: 'pre-wrap',
});
