import type { SiteChange } from '@postern/contracts/links';
import { QuestionQueue } from './question-queue';

export interface LinkQuestion {
  readonly change: SiteChange;
  /** The label names the action, as its button does. */
  readonly label: string;
  /** An action with this is confirmed even if it breaks no link. */
  readonly confirmation?: { readonly question: string; readonly consequence: string };
}

/** Questions take turns, so that a second action during a slow check does not displace the first. */
export const linkQuestions = new QuestionQueue<LinkQuestion, boolean>();

/** Asks the link check about an action, and the person if that finds anything. Says whether to go ahead. */
export async function confirmLinks(question: LinkQuestion): Promise<boolean> {
  return (await linkQuestions.ask(question)) ?? false;
}
