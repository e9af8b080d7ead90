import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc') as (options: { type: 'minor' }) => void;

/**
 * Frees the buffers that were made since the last collection and are no longer used, in about a millisecond. Left to
 * itself, V8 lets about 60 MB of them pile up first.
 */
export function collectYoungGarbage(): void {
  collect({ type: 'minor' });
}
