import type { EditedPost, PostSave, PostStatus } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { causeOf, codeOf, trpcClient } from '../../shared/trpc';
import { keepUnsaved, leftover } from './unsaved-text';

const pauseMs = 800;
/** Someone who never pauses is saved this often, and a save that failed is tried again. */
const longestWaitMs = 5000;

export interface ManuscriptState extends EditedPost {
  readonly isSaved: boolean;
  readonly hasConflict: boolean;
  /** Why the last save failed. */
  readonly failure?: string;
  /** Rises when the text is replaced, and not typed. */
  readonly generation: number;
}

/** A post in the editor. It saves itself, one request at a time, so that each builds on the last. */
export class Manuscript {
  private readonly name: string;
  private state: ManuscriptState;
  private version: number;
  private keepsPrevious = false;
  private line: Promise<unknown> = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private dueAt = Infinity;
  private listener: (() => void) | undefined;

  constructor(opened: EditedPost) {
    const unsaved = leftover(opened.status.id, opened.fields);
    this.name = unsaved?.editor ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.version = (unsaved ?? opened.status).version;
    const hasConflict = this.version !== opened.status.version;
    this.state = {
      ...opened,
      fields: (unsaved ?? opened).fields,
      isSaved: !unsaved,
      hasConflict,
      generation: 0,
    };
  }

  readonly current = (): ManuscriptState => this.state;

  /** Leaving the editor saves at once. */
  readonly watch = (listener: () => void): (() => void) => {
    this.listener = listener;
    this.saveIn(0);
    return () => {
      this.listener = undefined;
      if (!this.state.isSaved) this.keep();
      this.saveIn(0);
    };
  };

  edit(changes: Partial<PostFields>): void {
    this.set({ fields: { ...this.state.fields, ...changes }, isSaved: false });
    this.keep();
    this.dueAt = Math.min(this.dueAt, Date.now() + longestWaitMs);
    this.saveIn(Math.min(pauseMs, this.dueAt - Date.now()));
  }

  /** The text that it replaces stays as a revision, so nothing happens while that cannot be saved. The address and the date are not text, and stay too. */
  async restore({ title, content, author, tags }: PostFields): Promise<void> {
    await this.save();
    if (!this.state.isSaved) return;
    this.keepsPrevious = true;
    this.edit({ title, content, author, tags });
    this.set({ generation: this.state.generation + 1 });
  }

  publish(): Promise<PostStatus> {
    return this.send(async (save) => {
      const { status, fields } = await trpcClient.posts.publish.mutate(save);
      const wasTypedOn = this.state.fields !== save.fields;
      const { slug, publishedAt } = fields;
      this.confirm(status, save.fields);
      this.set({
        fields: { ...this.state.fields, slug, publishedAt },
        generation: this.state.generation + (wasTypedOn ? 0 : 1),
      });
      return status;
    });
  }

  /** For a change that leaves the text alone. */
  async apply(action: (id: number) => Promise<PostStatus>): Promise<void> {
    await this.save();
    await this.send(async ({ id }) => {
      const status = await action(id);
      // Unpublishing raises the version by one. Any further rise is a save that this tab has not seen.
      if (
        status.version === this.version + 1 &&
        status.state !== this.state.status.state &&
        status.state === 'draft'
      )
        this.version += 1;
      this.set({ status });
    });
  }

  async resolveConflict(winner: 'this' | 'other'): Promise<void> {
    const other = await trpcClient.posts.open.query({ id: this.state.status.id });
    this.version = other.status.version;
    this.set({ status: other.status, hasConflict: false });
    if (winner === 'other') {
      this.forget();
      return this.set({ ...other, isSaved: true, generation: this.state.generation + 1 });
    }
    this.keepsPrevious = true;
    this.set({ isSaved: false });
    await this.save();
  }

  async delete(): Promise<void> {
    await this.send(({ id }) => trpcClient.posts.delete.mutate({ id }));
    this.forget();
    this.set({ isSaved: true });
  }

  private save(): Promise<void> {
    this.dueAt = Infinity;
    return this.send(async (save) => {
      if (this.state.isSaved || this.state.hasConflict) return;
      this.confirm(await trpcClient.posts.save.mutate(save), save.fields);
    }).catch((error: unknown) => {
      if (this.state.hasConflict) return;
      this.set({ failure: causeOf(error) });
      if (this.listener) this.saveIn(longestWaitMs);
    });
  }

  private send<T>(work: (save: PostSave) => Promise<T>): Promise<T> {
    const result = this.line.then(() => {
      const { status, fields } = this.state;
      return work({ id: status.id, version: this.version, fields, keepsPrevious: this.keepsPrevious });
    });
    this.line = result.catch((error: unknown) => {
      if (codeOf(error) === 'CONFLICT') this.set({ hasConflict: true });
    });
    return result;
  }

  private confirm(status: PostStatus, saved: PostFields): void {
    [this.version, this.keepsPrevious] = [status.version, false];
    this.set({ status, failure: undefined, isSaved: this.state.fields === saved });
    if (this.state.isSaved) this.forget();
    else this.keep();
  }

  private keep(): void {
    keepUnsaved(this.state.status.id, this.name, { version: this.version, fields: this.state.fields });
  }

  private forget(): void {
    keepUnsaved(this.state.status.id, this.name, undefined);
  }

  private saveIn(milliseconds: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.save(), milliseconds);
  }

  private set(changes: Partial<ManuscriptState>): void {
    this.state = { ...this.state, ...changes };
    this.listener?.();
  }
}
