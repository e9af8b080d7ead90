import type { EditedPost, PostSave, PostStatus } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { describeError, getErrorCode, trpcClient } from '../../shared/trpc';
import { keepUnsaved, findUnsavedText } from './unsaved-text';

const typingPauseMs = 800;
/** Someone who never pauses is saved this often, and a save that failed is tried again. */
const longestWaitMs = 5000;

export interface AutosaveState extends EditedPost {
  readonly isSaved: boolean;
  readonly hasConflict: boolean;
  /** Why the last save failed. */
  readonly saveError?: string;
  /** Rises when the text is replaced, and not typed. */
  readonly resetCount: number;
}

/** A post in the editor. It saves itself, one request at a time, so that each builds on the last. */
export class AutosavingPost {
  private readonly editorId: string;
  private state: AutosaveState;
  private version: number;
  private keepsPrevious = false;
  private requestQueue: Promise<unknown> = Promise.resolve();
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private saveDeadline = Infinity;
  private listener: (() => void) | undefined;

  constructor(opened: EditedPost) {
    const unsaved = findUnsavedText(opened.status.id, opened.fields);
    this.editorId = unsaved?.editorId ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
    this.version = (unsaved ?? opened.status).version;
    const hasConflict = this.version !== opened.status.version;
    this.state = {
      ...opened,
      fields: (unsaved ?? opened).fields,
      isSaved: !unsaved,
      hasConflict,
      resetCount: 0,
    };
  }

  readonly getState = (): AutosaveState => this.state;

  /** Leaving the editor saves at once. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listener = listener;
    this.scheduleSave(0);
    return () => {
      this.listener = undefined;
      if (!this.state.isSaved) this.storeUnsaved();
      this.scheduleSave(0);
    };
  };

  edit(changes: Partial<PostFields>): void {
    this.setState({ fields: { ...this.state.fields, ...changes }, isSaved: false });
    this.storeUnsaved();
    this.saveDeadline = Math.min(this.saveDeadline, Date.now() + longestWaitMs);
    this.scheduleSave(Math.min(typingPauseMs, this.saveDeadline - Date.now()));
  }

  /** The text that it replaces stays as a revision, so nothing happens while that cannot be saved. The address and the date are not text, and stay too. */
  async restoreRevision({ title, content, author, tags }: PostFields): Promise<void> {
    await this.save();
    if (!this.state.isSaved) return;
    this.keepsPrevious = true;
    this.edit({ title, content, author, tags });
    this.setState({ resetCount: this.state.resetCount + 1 });
  }

  publish(): Promise<PostStatus> {
    return this.enqueue(async (save) => {
      const { status, fields } = await trpcClient.posts.publish.mutate(save);
      const wasEditedMeanwhile = this.state.fields !== save.fields;
      const { slug, publishedAt } = fields;
      this.markSaved(status, save.fields);
      this.setState({
        fields: { ...this.state.fields, slug, publishedAt },
        resetCount: this.state.resetCount + (wasEditedMeanwhile ? 0 : 1),
      });
      return status;
    });
  }

  /** For a change that leaves the text alone. */
  async changeStatus(action: (id: number) => Promise<PostStatus>): Promise<void> {
    await this.save();
    await this.enqueue(async ({ id }) => {
      const status = await action(id);
      // Unpublishing raises the version by one. Any further rise is a save that this tab has not seen.
      if (
        status.version === this.version + 1 &&
        status.state !== this.state.status.state &&
        status.state === 'draft'
      )
        this.version += 1;
      this.setState({ status });
    });
  }

  async resolveConflict(winner: 'this' | 'other'): Promise<void> {
    const other = await trpcClient.posts.open.query({ id: this.state.status.id });
    this.version = other.status.version;
    this.setState({ status: other.status, hasConflict: false });
    if (winner === 'other') {
      this.clearUnsaved();
      return this.setState({ ...other, isSaved: true, resetCount: this.state.resetCount + 1 });
    }
    this.keepsPrevious = true;
    this.setState({ isSaved: false });
    await this.save();
  }

  async delete(): Promise<void> {
    await this.enqueue(({ id }) => trpcClient.posts.delete.mutate({ id }));
    this.clearUnsaved();
    this.setState({ isSaved: true });
  }

  private save(): Promise<void> {
    this.saveDeadline = Infinity;
    return this.enqueue(async (save) => {
      if (this.state.isSaved || this.state.hasConflict) return;
      this.markSaved(await trpcClient.posts.save.mutate(save), save.fields);
    }).catch((error: unknown) => {
      if (this.state.hasConflict) return;
      this.setState({ saveError: describeError(error) });
      if (this.listener) this.scheduleSave(longestWaitMs);
    });
  }

  private enqueue<T>(request: (save: PostSave) => Promise<T>): Promise<T> {
    const result = this.requestQueue.then(() => {
      const { status, fields } = this.state;
      return request({ id: status.id, version: this.version, fields, keepsPrevious: this.keepsPrevious });
    });
    this.requestQueue = result.catch((error: unknown) => {
      if (getErrorCode(error) === 'CONFLICT') this.setState({ hasConflict: true });
    });
    return result;
  }

  private markSaved(status: PostStatus, saved: PostFields): void {
    [this.version, this.keepsPrevious] = [status.version, false];
    this.setState({ status, saveError: undefined, isSaved: this.state.fields === saved });
    if (this.state.isSaved) this.clearUnsaved();
    else this.storeUnsaved();
  }

  private storeUnsaved(): void {
    keepUnsaved(this.state.status.id, this.editorId, { version: this.version, fields: this.state.fields });
  }

  private clearUnsaved(): void {
    keepUnsaved(this.state.status.id, this.editorId, undefined);
  }

  private scheduleSave(milliseconds: number): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => void this.save(), milliseconds);
  }

  private setState(changes: Partial<AutosaveState>): void {
    this.state = { ...this.state, ...changes };
    this.listener?.();
  }
}
