import type { Edit, Side } from '@postern/content/merge';
import { isSame } from '@postern/content/patch';
import type { ClashReport } from '@postern/contracts/edits';
import { createUnsavedStore } from '../../shared/unsaved-store';
import { QuestionQueue } from './question-queue';
import { findClash, wasRefused } from './trpc-errors';

/** `ClashDialog` asks which side to keep. */
export const clashQuestions = new QuestionQueue<Pick<ClashReport, 'subject' | 'fields'>, Side>();

/** A procedure takes the changed fields beside `seen` and `sent`. */
export type FlatEdit<Fields> = Partial<Fields> & Omit<Edit<Fields>, 'mine'>;

/**
 * Sends a form's changes with what the person saw. If they clash with someone else's, it shows both values and sends
 * the person's choice. It rejects if they put that off.
 * @param name the tab remembers under this name what got no answer, so that the form's own write is never a clash
 * @param isObsolete says whether a later form has taken these changes over. A clash is then put to nobody.
 */
export async function sendEdit<Fields, Result>(
  name: string,
  { mine, seen }: Edit<Fields>,
  send: (edit: Edit<Fields>) => Promise<Result>,
  isObsolete?: () => boolean,
): Promise<Result> {
  const store = createUnsavedStore<Partial<Fields>[]>('sent');
  const earlier = store.read(name) ?? [];
  const others = earlier.filter((sent) => !isSame(sent, mine));
  // The first may have arrived as the connection broke, and the latest as it came back.
  const unanswered = [...others.slice(0, 1), mine];
  store.write(name, unanswered);
  const isLatest = (): boolean => isSame(store.read(name), unanswered);
  try {
    const result = await send({ mine, seen, sent: others });
    if (isLatest()) store.drop(name);
    return result;
  } catch (error) {
    if (wasRefused(error) && isLatest()) store.write(name, earlier);
    const clash = findClash<Fields>(error);
    const side = clash && !isObsolete?.() && (await clashQuestions.ask(clash));
    if (!side) throw error;
    return sendEdit(name, { mine: clash.choices[side], seen: clash.seen }, send, isObsolete);
  }
}

/** Gives the fields of `values` that `names` also has. */
export function pickFields<Fields extends object>(values: Fields, names: object): Partial<Fields> {
  return Object.fromEntries(Object.entries(values).filter(([name]) => name in names)) as Partial<Fields>;
}
