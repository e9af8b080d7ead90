import type { SiteCopy } from '@postern/content/resolve';
import { estimate, formatEstimate, type Answers, type Questionnaire } from '@postern/contracts/estimate';
import { findQuestionnaire, isQuestionKey } from '@postern/contracts/questionnaire';
import { notSure, parseAnswers, type ScopeInput } from '@postern/contracts/scope';
import { Refusal } from '../../../platform/errors';
import { hashBody } from '../message/store-message';
import type { MessageRow } from '../store/inbox.entity';

const heading = 'Scope: ';

/** A note as short as this is the same by chance. */
const minNoteLength = 40;

export interface Scope {
  readonly columns: Pick<MessageRow, 'body' | 'bodyHash' | 'isScoped' | 'estimate'>;
  /** The spam check reads only these, because every buyer's answers repeat the same questions. */
  readonly ownWords: string;
}

/** Gives what a scoped inquiry says before its answers. */
export function dropAnswers(body: string): string {
  return `\n\n${body}`.split(`\n\n${heading}`)[0] ?? '';
}

/** Gives the answers as they were sent, which identifies a repeat even after the questions have changed. */
export function listGivenAnswers(input: ScopeInput): [string, unknown][] {
  return Object.entries(input)
    .filter(([name, value]) => isQuestionKey(name) && value)
    .sort(([one], [other]) => (one < other ? -1 : 1));
}

/** Gives the answers to the questions that are asked now. It refuses those to any others. */
function checkAnswers(
  copy: SiteCopy,
  given: Pick<ScopeInput, 'service' | 'version'>,
): { questionnaire: Questionnaire; answers: Answers } {
  const questionnaire = findQuestionnaire(copy, given.service);
  if (!questionnaire)
    throw new Refusal('invalid', 'We no longer ask these questions. Please use the contact form.');
  if (questionnaire.version !== given.version)
    throw new Refusal(
      'conflict',
      'Our questions or rates have changed since you opened this page. Please look it over again.',
    );
  const { answers, errors } = parseAnswers(questionnaire.questions, given);
  const [problem] = Object.values(errors);
  if (problem) throw new Refusal('invalid', problem, { errors });
  return { questionnaire, answers };
}

/** Works out the estimate again, and writes it and the answers under the buyer's note. */
export function readScope(copy: SiteCopy, input: ScopeInput): Scope {
  const { questionnaire, answers } = checkAnswers(copy, input);
  const { questions } = questionnaire;
  const result = estimate(questionnaire, answers);
  const range = result && formatEstimate(result);
  const lines = [
    heading + (copy.serviceTitles.get(input.service) ?? ''),
    ...questions.map(({ key, text }) => `${text}\n→ ${answers[key]?.toLocaleString('en-US') ?? notSure}`),
    range && `Estimate shown: ${range}`,
  ];
  const body = [input.message, ...lines].filter(Boolean).join('\n\n');
  const texts = questions.flatMap(({ key, kind }) => (kind === 'text' ? (answers[key] ?? []) : []));
  const ownWords = [input.message, ...texts].join('\n');
  const bodyHash = hashBody(input.message.length < minNoteLength ? input.email + body : input.message);
  return { columns: { body, bodyHash, isScoped: true, estimate: range }, ownWords };
}

/** A repeat is recognized by its `answers` before the scope is read, because the questions may have changed since the first. */
export interface SentScope {
  readonly answers: unknown;
  readonly read: () => Scope;
}
