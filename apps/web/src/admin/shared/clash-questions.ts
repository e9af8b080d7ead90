import type { Side } from '@postern/content/merge';
import type { ClashReport } from '@postern/contracts/edits';

export interface ClashQuestion extends Pick<ClashReport, 'subject' | 'fields'> {
  readonly id: number;
  /** No side means that the person has put the choice off. */
  readonly answer: (side?: Side) => void;
}

/** The questions wait outside React, because a form that saves as it is left may be gone when its refusal comes. */
let questions: readonly ClashQuestion[] = [];
let lastId = 0;
let listener: (() => void) | undefined;

function setQuestions(next: readonly ClashQuestion[]): void {
  questions = next;
  listener?.();
}

export const currentQuestion = (): ClashQuestion | undefined => questions[0];

/** Open questions are put off when their dialog goes, so that whoever signs in next is not shown them. */
export function onQuestionChange(onChange: () => void): () => void {
  listener = onChange;
  return () => {
    listener = undefined;
    for (const { answer } of questions) answer();
  };
}

export function askWhichToKeep({
  subject,
  fields,
}: Pick<ClashReport, 'subject' | 'fields'>): Promise<Side | undefined> {
  if (!listener) return Promise.resolve(undefined);
  const id = ++lastId;
  return new Promise((resolve) => {
    const answer = (side?: Side): void => {
      setQuestions(questions.filter((question) => question.id !== id));
      resolve(side);
    };
    setQuestions([...questions, { id, subject, fields, answer }]);
  });
}
