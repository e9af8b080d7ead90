import { keyframes, style } from '@vanilla-extract/css';
import { muted } from '../../ui/text.css';
import { size, space } from '../../ui/tokens';

/** Code that comes from the browser's cache is there sooner, and the word would only flash. */
export const loading = style([muted, { animation: `${keyframes({ '0%, 100%': { opacity: 0 } })} 200ms` }]);

/** The login screen has no frame around it, so this brings its own margins. */
export const failure = style({
  display: 'grid',
  justifyItems: 'start',
  alignContent: 'start',
  gap: space(4),
  maxWidth: size.prose,
  margin: '0 auto',
  padding: space(8, 4),
});
