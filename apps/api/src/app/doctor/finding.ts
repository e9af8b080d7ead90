import type { Verdict } from '../../modules/doctor-check';

/** A verdict, with the name of the check that gave it. */
export interface Finding extends Verdict {
  readonly check: string;
}
