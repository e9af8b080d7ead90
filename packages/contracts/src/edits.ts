import { isValues } from '@postern/content/field';
import type { Side } from '@postern/content/merge';
import * as z from 'zod/mini';

/** A form tells of its first and its latest send that got no answer. */
const maxUnanswered = 2;

type Earlier<Fields> = z.ZodMiniCustom<Partial<Fields>, Partial<Fields>>;

/**
 * An edit has these beside its changed fields, as `Edit` describes. They are only compared, and are not held to the
 * fields' rules, because a value that came by mail or by an import may break those.
 */
export function earlierValues<Fields>(): {
  seen: z.ZodMiniOptional<Earlier<Fields>>;
  sent: z.ZodMiniOptional<z.ZodMiniArray<Earlier<Fields>>>;
} {
  const values = z.custom<Partial<Fields>>(isValues, 'Earlier values must be an object');
  return { seen: z.optional(values), sent: z.optional(z.array(values).check(z.maxLength(maxUnanswered))) };
}

/** Holds a field's two values, as they are shown to the person who must choose. */
export interface ClashingField extends Readonly<Record<Side, string>> {
  readonly label: string;
}

/** A report comes with the refusal of an edit that clashes with what is stored. */
export interface ClashReport<Fields = object> {
  /** Names what was edited, such as "Message #12". */
  readonly subject: string;
  readonly fields: readonly ClashingField[];
  /** These are the stored values of the edited fields. The person has seen them once they have chosen. */
  readonly seen: Partial<Fields>;
  /** Holds the changes to send for each choice. Both include every edit that did not clash. */
  readonly choices: Readonly<Record<Side, Partial<Fields>>>;
}
