import type { Verdict } from '../../modules/doctor-check';

/** A finding is the result of one check, together with the check's name. */
export interface Finding extends Verdict {
  readonly check: string;
}
