/** A question is answered with undefined if the person puts it off or cancels. */
export type OpenQuestion<Question, Answer> = Question & {
  readonly id: number;
  readonly answer: (answer?: Answer) => void;
};

/**
 * Holds the questions that one dialog asks in turn. They wait outside React, because a form that saves as it is left
 * may be gone when its question comes. The dialog reads them with `useSyncExternalStore`.
 */
export class QuestionQueue<Question, Answer> {
  private waiting: readonly OpenQuestion<Question, Answer>[] = [];
  private lastId = 0;
  private listener: (() => void) | undefined;

  readonly current = (): OpenQuestion<Question, Answer> | undefined => this.waiting[0];

  /** Open questions are put off when their dialog goes, so that whoever signs in next is not shown them. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    return () => {
      this.listener = undefined;
      for (const { answer } of this.waiting) answer();
    };
  };

  ask(question: Question): Promise<Answer | undefined> {
    if (!this.listener) return Promise.resolve(undefined);
    const id = ++this.lastId;
    return new Promise((resolve) => {
      const answer = (given?: Answer): void => {
        this.setWaiting(this.waiting.filter((other) => other.id !== id));
        resolve(given);
      };
      this.setWaiting([...this.waiting, { ...question, id, answer }]);
    });
  }

  private setWaiting(questions: readonly OpenQuestion<Question, Answer>[]): void {
    this.waiting = questions;
    this.listener?.();
  }
}
