import { globalStyle, style, styleVariants } from '@vanilla-extract/css';
import { color, rule } from '../../../../ui/theme.css';
import { fluid, font, space } from '../../../../ui/tokens';

export const chart = style({ height: fluid(220, 300), font: `400 0.75rem ${font.mono}` });
globalStyle(`${chart} svg`, { overflow: 'visible' });

export const tooltip = style({
  padding: space(2, 3),
  border: rule,
  background: color.raised,
  font: `400 0.875rem/1.5 ${font.sans}`,
});

export const legend = style({ display: 'flex', justifyContent: 'end', gap: space(4) });

export const legendItem = styleVariants({ views: color.hairline, visitors: color.accent }, (background) => ({
  '::before': {
    content: '""',
    display: 'inline-block',
    width: space(2.5),
    height: space(2.5),
    marginRight: space(1.5),
    background,
  },
}));
