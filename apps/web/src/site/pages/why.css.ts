import { style } from '@vanilla-extract/css';
import { color } from '../../ui/theme.css';
import { space } from '../../ui/tokens';

export const ours = style({ display: 'flex', alignItems: 'baseline', gap: space(2) });

export const tick = style({ color: color.accent, translate: '0 3px' });
