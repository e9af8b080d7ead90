import type { EditedPost, PostSave, PostStatus } from '@postern/contracts/editor';
import { slugify, type PostFields } from '@postern/contracts/post';
import { createIdempotencyKey } from '../../../shared/drafts';
import { describeError, getErrorCode } from '../../shared/trpc-errors';
import type { PostApi } from './post-api';
import { findChangedDetails, pickDetails, type PostDetails } from './post-details';
import { clearUnsavedText, findUnsavedText, storeUnsavedText } from './unsaved-text';

/** A save starts when typing has paused for this long. */
const typingPauseMs = 800;
/** If typing never pauses, a save starts this long after the first unsaved edit. */
const maxWaitMs = 5000;
const retryDelayMs = 5000;

export interface AutosaveState extends EditedPost {
  readonly isSaved: boolean;
  /** The post was saved somewhere else. Autosave stops until the operator chooses which text to keep. */
  readonly hasConflict: boolean;
  /** This says why the last save failed, if the cause was not a conflict. */
  readonly saveError?: string;
  /** This rises when the fields are replaced rather than typed, so that uncontrolled inputs can be reset. */
  readonly resetCount: number;
}

/**
 * Holds the post that is open in the editor, and saves it as it changes. React reads it with `useSyncExternalStore`.
 *
 * Each save names the version that it builds on, and the server refuses an outdated one. So requests are sent one at a
 * time, and each uses the version that the one before it returned. If an answer is lost, the server is a version
 * ahead. The editor then finds its own key on that version, and builds on it.
 */
export class AutosavingPost {
  /** This is the idempotency key of every write, and the name under which unsaved text is stored. */
  private readonly editorId = createIdempotencyKey();
  /** The editor began with the unsaved text of this earlier editor. */
  private earlierEditorId: string | undefined;
  private state: AutosaveState;
  /** The text in the editor builds on this version. `state.status.version` is higher if another tab has saved. */
  private baseVersion: number;
  /** These details were last saved from here, so any that differ have been edited since. */
  private baseDetails: PostDetails;
  /** If this is true, the next save asks the server to keep the text that it replaces as a revision. */
  private keepsPrevious = false;
  private requestQueue: Promise<unknown> = Promise.resolve();
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private saveDeadline = Infinity;
  private listener: (() => void) | undefined;

  /** If this browser holds unsaved text for the post, the editor starts with that text. */
  constructor(
    opened: EditedPost,
    private readonly api: PostApi,
  ) {
    const unsaved = findUnsavedText(opened.status.id, opened.fields);
    this.earlierEditorId = unsaved?.editorId;
    this.baseVersion = unsaved?.version ?? opened.status.version;
    this.baseDetails = unsaved?.baseDetails ?? pickDetails(unsaved?.fields ?? opened.fields);
    this.state = {
      status: opened.status,
      fields: unsaved?.fields ?? opened.fields,
      isSaved: !unsaved,
      hasConflict: false,
      resetCount: 0,
    };
    if (opened.status.writeKey === unsaved?.editorId) this.buildOnOwnWrite(opened.status);
    this.setState({ hasConflict: this.baseVersion !== opened.status.version });
  }

  readonly getState = (): AutosaveState => this.state;

  /** Any unsaved text is saved at once when the editor opens, and again when it closes. */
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
    this.saveDeadline = Math.min(this.saveDeadline, Date.now() + maxWaitMs);
    this.scheduleSave(Math.min(typingPauseMs, this.saveDeadline - Date.now()));
  }

  /**
   * Replaces the text with a revision's, but keeps the current slug and date.
   * The replaced text must survive as a revision, so nothing changes if it cannot be saved first.
   */
  async restoreRevision({ title, content, author, tags }: PostFields): Promise<void> {
    await this.save();
    if (!this.state.isSaved) return;
    this.keepsPrevious = true;
    this.edit({ title, content, author, tags });
    this.setState({ resetCount: this.state.resetCount + 1 });
  }

  /** Publishing also saves the text. The server fills in the slug and the date, and the editor adopts them. */
  publish(): Promise<PostStatus> {
    return this.enqueue(async (save) => {
      const { status, fields: published } = await this.api.publish(save);
      const current = this.state.fields;
      const wasEditedMeanwhile = current !== save.fields;
      // A slug or date that was typed while the request was under way is newer than the server's.
      const { slug } = current.slug === save.fields.slug ? published : current;
      const { publishedAt } = current.publishedAt === save.fields.publishedAt ? published : current;
      this.markSaved(status, save.fields);
      this.baseDetails = { ...this.baseDetails, slug: published.slug, publishedAt: published.publishedAt };
      this.setState({
        fields: { ...current, slug, publishedAt },
        resetCount: this.state.resetCount + (wasEditedMeanwhile ? 0 : 1),
      });
      if (wasEditedMeanwhile) this.storeUnsaved();
      return status;
    });
  }

  /** Loads the post's status, which changes when its date comes, and by a request whose answer was lost. */
  async refreshStatus(): Promise<void> {
    await this.enqueue(async ({ id }) => this.setStatus(await this.api.status(id)));
  }

  unpublish(): Promise<void> {
    return this.changeStatus(({ id, version, idempotencyKey }) =>
      this.api.unpublish({ id, version, idempotencyKey }),
    );
  }

  /** Creates or revokes the preview link. */
  setShared(isShared: boolean): Promise<void> {
    return this.changeStatus(({ id }) => this.api.share(id, isShared));
  }

  /**
   * Resolves a conflict by saving this tab's title and content, and the details that were edited in it. The other
   * tab's details stay, and its text is kept as a revision.
   */
  async keepThisText(): Promise<void> {
    const { status, fields: other } = await this.api.open(this.state.status.id);
    const { fields: own, resetCount } = this.state;
    const fields = { ...own, ...pickDetails(other), ...findChangedDetails(own, this.baseDetails) };
    this.baseVersion = status.version;
    this.baseDetails = pickDetails(other);
    this.keepsPrevious = true;
    this.setState({ status, fields, hasConflict: false, isSaved: false, resetCount: resetCount + 1 });
    this.storeUnsaved();
    await this.save();
  }

  /** Resolves a conflict by discarding this tab's text. */
  async loadOtherText(): Promise<void> {
    const { status, fields } = await this.api.open(this.state.status.id);
    this.baseVersion = status.version;
    this.baseDetails = pickDetails(fields);
    this.clearUnsaved();
    this.setState({
      status,
      fields,
      hasConflict: false,
      isSaved: true,
      resetCount: this.state.resetCount + 1,
    });
  }

  async delete(): Promise<void> {
    await this.enqueue(({ id }) => this.api.delete(id));
    this.clearUnsaved();
    // Marking the post as saved stops a pending autosave, and the warning about leaving the page.
    this.setState({ isSaved: true });
  }

  /** Saves the text, and then sends a request that changes only the post's status. */
  private async changeStatus(request: (save: PostSave) => Promise<PostStatus>): Promise<void> {
    await this.save();
    await this.enqueue(async (save) => this.setStatus(await request(save)));
  }

  private setStatus(status: PostStatus): void {
    if (status.writeKey === this.editorId && status.version > this.baseVersion) {
      this.buildOnOwnWrite(status);
      if (!this.state.isSaved) this.storeUnsaved();
    }
    this.setState({ status });
  }

  /** If the write published the post, this also adopts the slug and the date that the server filled in. */
  private buildOnOwnWrite({ version, liveSlug, liveDate, hasChanges }: PostStatus): void {
    this.baseVersion = version;
    if (liveSlug === null || hasChanges) return;
    this.baseDetails = { ...this.baseDetails, slug: liveSlug, publishedAt: liveDate };
    const { fields, resetCount } = this.state;
    const slug = ['', slugify(liveSlug)].includes(slugify(fields.slug)) ? liveSlug : fields.slug;
    this.setState({
      fields: { ...fields, slug, publishedAt: fields.publishedAt ?? liveDate },
      resetCount: resetCount + (fields.publishedAt ? 0 : 1),
    });
  }

  /** This never rejects: a failure is put in the state, and the save is retried while the editor is open. */
  private async save(): Promise<void> {
    this.saveDeadline = Infinity;
    try {
      await this.enqueue(async (save) => {
        if (this.state.isSaved || this.state.hasConflict) return;
        const status = await this.api.save(save);
        this.markSaved(status, save.fields);
      });
    } catch (error) {
      if (this.state.hasConflict) return;
      this.setState({ saveError: describeError(error) });
      if (this.listener) this.scheduleSave(retryDelayMs);
    }
  }

  /** Runs a request once the earlier ones have ended, and gives it the text and version of that moment. */
  private enqueue<Result>(request: (save: PostSave) => Promise<Result>): Promise<Result> {
    const result = this.requestQueue.then(() => this.send(request));
    this.requestQueue = result.catch((error: unknown) => {
      // A conflict ends the retries, so no later save would clear the error of an earlier one.
      if (getErrorCode(error) === 'CONFLICT') this.setState({ hasConflict: true, saveError: undefined });
    });
    return result;
  }

  /** A conflict with this editor's own write is none, so the request is sent again on that write's version. */
  private async send<Result>(request: (save: PostSave) => Promise<Result>): Promise<Result> {
    const { status, fields } = this.state;
    const version = this.baseVersion;
    const { keepsPrevious, editorId: idempotencyKey } = this;
    try {
      return await request({ id: status.id, version, fields, keepsPrevious, idempotencyKey });
    } catch (error) {
      if (getErrorCode(error) === 'CONFLICT') this.setStatus(await this.api.status(status.id));
      if (this.baseVersion === version) throw error;
      return this.send(request);
    }
  }

  /** Records that the server has `savedFields`. Anything typed since they were sent is still unsaved. */
  private markSaved(status: PostStatus, savedFields: PostFields): void {
    this.baseVersion = status.version;
    this.baseDetails = pickDetails(savedFields);
    this.keepsPrevious = false;
    this.setState({ status, saveError: undefined, isSaved: this.state.fields === savedFields });
    if (this.state.isSaved) this.clearUnsaved();
    else this.storeUnsaved();
  }

  private storeUnsaved(): void {
    const { status, fields } = this.state;
    this.clearEarlierText();
    storeUnsavedText(status.id, this.editorId, {
      version: this.baseVersion,
      baseDetails: this.baseDetails,
      fields,
    });
  }

  private clearUnsaved(): void {
    this.clearEarlierText();
    clearUnsavedText(this.state.status.id, this.editorId);
  }

  /** This happens only once, because the earlier editor may still be open in another tab, and store new text. */
  private clearEarlierText(): void {
    if (this.earlierEditorId) clearUnsavedText(this.state.status.id, this.earlierEditorId);
    this.earlierEditorId = undefined;
  }

  private scheduleSave(delayMs: number): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => void this.save(), delayMs);
  }

  private setState(changes: Partial<AutosaveState>): void {
    this.state = { ...this.state, ...changes };
    this.listener?.();
  }
}
