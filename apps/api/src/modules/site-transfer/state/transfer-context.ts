import type { Config } from '../../../platform/config';
import type { BaselineStore } from './baseline-store';
import type { Sources } from './sources';

/** Holds all that an export or an import works with. */
export interface TransferContext extends Sources {
  readonly baselines: BaselineStore;
  /** The overrides are the brand's settings in the environment. */
  readonly overrides: Config['brand'];
}
