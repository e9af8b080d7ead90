import { isSame } from '@postern/content/patch';
import { tidyFields, type EditedPost, type PostSave, type PostStatus } from '@postern/contracts/editor';
import type { PostFields } from '@postern/contracts/post';
import { createIdempotencyKey } from '../../../../shared/drafts';
import { pickFields } from '../../../shared/send-edit';
import { describeError, findClash } from '../../../shared/trpc-errors';
import type { PostApi } from './post-api';
import { clearUnsavedText, findUnsavedText, storeUnsavedText } from './unsaved-text';

/** A save starts when typing has paused for this long. */
const typingPauseMs = 800;
/** If typing never pauses, a save starts this long after the first unsaved edit. */
const maxWaitMs = 5000;
const retryDelayMs = 5000;

/** With these as what was seen, every difference between two texts is put to the person. */
const blank = { title: '', content: '', description: '', author: '', tags: [], slug: '', publishedAt: null };

/** The server leaves out an empty description, but an edit must be able to say that it saw one. */
const withDescription = (fields: PostFields): PostFields => ({ description: '', ...fields });

/** Gives the fields that differ from those in `base`, by more than what the server trims. */
function findChanged(fields: Partial<PostFields>, base: Partial<PostFields>): Partial<PostFields> {
  const changed = Object.entries(fields).filter(([name, value]) => {
    const other = base[name as keyof PostFields];
    return value !== other && !isSame(tidyFields({ [name]: value }), tidyFields({ [name]: other }));
  });
  return Object.fromEntries(changed);
}

/** Holds the id of each editor whose unsaved text a later editor in this tab began with. */
const replacedEditorIds = new Set<string>();

export interface AutosaveState extends EditedPost {
  readonly isSaved: boolean;
  /** An edit clashes with one that was made elsewhere, and the person has put off the choice. Autosave waits for it. */
  readonly hasConflict: boolean;
  /** The message says why the last save failed, if the cause was not a conflict. */
  readonly saveError?: string;
  /** The count rises when the fields are replaced rather than typed, so that uncontrolled inputs can be reset. */
  readonly resetCount: number;
  /** The count rises when the editor takes in changes that were made elsewhere. */
  readonly arrivalCount: number;
}

/**
 * Holds the post that is open in the editor, and saves it as it changes. React reads it with `useSyncExternalStore`.
 *
 * A save sends the edited fields, with what each had before, and the server merges them. Requests are sent one at a
 * time, because each builds on the answer to the one before it.
 */
export class AutosavingPost {
  /** Unsaved text is stored under this name. */
  private readonly editorId = createIdempotencyKey();
  /** The editor began with the unsaved text of this earlier editor. */
  private earlierEditorId: string | undefined;
  private state: AutosaveState;
  /** The editor shows this version, apart from its edits. `state.status.version` is higher if another tab has saved. */
  private baseVersion: number;
  /** Holds what each field had before it was edited, until the server confirms the edit. */
  private seen: Partial<PostFields>;
  /** The last save got no answer, so the server may be a version ahead by this editor's own doing. */
  private isUnconfirmed: boolean;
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
    if (unsaved) replacedEditorIds.add(unsaved.editorId);
    this.baseVersion = unsaved?.version ?? opened.status.version;
    this.seen = unsaved ? (unsaved.seen ?? blank) : {};
    this.isUnconfirmed = !!unsaved;
    this.state = {
      status: opened.status,
      fields: withDescription({ ...opened.fields, ...(unsaved && pickFields(unsaved.fields, this.seen)) }),
      isSaved: !unsaved,
      hasConflict: false,
      resetCount: 0,
      arrivalCount: 0,
    };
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
    this.seen = { ...pickFields(this.state.fields, changes), ...this.seen };
    this.setState({ fields: { ...this.state.fields, ...changes }, isSaved: false });
    this.storeUnsaved();
    this.saveDeadline = Math.min(this.saveDeadline, Date.now() + maxWaitMs);
    this.scheduleSave(Math.min(typingPauseMs, this.saveDeadline - Date.now()));
  }

  /**
   * Replaces the text with a revision's, but keeps the current slug and date.
   * The replaced text must survive as a revision, so nothing changes if it cannot be saved first.
   */
  async restoreRevision({ title, content, description = '', author, tags }: PostFields): Promise<void> {
    await this.save();
    if (!this.state.isSaved) return;
    this.keepsPrevious = true;
    this.edit({ title, content, description, author, tags });
    this.setState({ resetCount: this.state.resetCount + 1 });
  }

  /** Publishing also saves the text. The server fills in the slug and the date, and the editor adopts them. */
  async publish(): Promise<PostStatus> {
    const { baseVersion, state } = this;
    if (this.isUnconfirmed) await this.save();
    return this.enqueue(async (save) => {
      // The person has not read what arrived after they pressed the button.
      const version = this.state.arrivalCount === state.arrivalCount ? save.version : baseVersion;
      const { status, fields } = await this.api.publish({ ...save, version });
      // A slug or date that was typed while the request was under way is newer than the server's, and no clash.
      const filledIn = { slug: fields.slug, publishedAt: fields.publishedAt };
      this.markSaved(save, status, fields, filledIn);
      return status;
    });
  }

  /** Loads what has changed since: by the post's date coming, in another tab, or by a request whose answer was lost. */
  async refreshStatus(): Promise<void> {
    await this.enqueue(async ({ id }) => this.catchUp(await this.api.status(id)));
  }

  unpublish(): Promise<void> {
    return this.changeStatus(({ id }) => this.api.unpublish(id));
  }

  /** Creates or revokes the preview link. */
  setShared(isShared: boolean): Promise<void> {
    return this.changeStatus(({ id }) => this.api.share(id, isShared));
  }

  /** Sends the edits that clashed again, so that the person is asked again. */
  resolveConflict(): Promise<void> {
    this.setState({ hasConflict: false });
    return this.save();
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
    await this.enqueue(async (save) => this.catchUp(await request(save)));
  }

  /** An editor with unsaved edits gets the newer text in the answer to its next save instead. */
  private async catchUp(status: PostStatus): Promise<void> {
    this.setState({ status });
    if (status.version === this.baseVersion || !this.state.isSaved) return;
    const opened = await this.api.open(status.id);
    this.adopt(opened.status, opened.fields);
  }

  /** A save never rejects: a failure is put in the state, and the save is retried while the editor is open. */
  private async save(): Promise<void> {
    this.saveDeadline = Infinity;
    try {
      await this.enqueue(async (save) => {
        if (this.state.isSaved || this.state.hasConflict || this.isReplaced()) return;
        this.isUnconfirmed = true;
        const { fields, ...status } = await this.api.save(save, () => this.isReplaced());
        this.markSaved(save, status, fields);
      });
    } catch (error) {
      if (this.state.hasConflict) return;
      this.setState({ saveError: describeError(error) });
      if (this.listener) this.scheduleSave(retryDelayMs);
    }
  }

  /** Runs a request once the earlier ones have ended, and gives it the text and version of that moment. */
  private enqueue<Result>(request: (save: PostSave) => Promise<Result>): Promise<Result> {
    const result = this.requestQueue.then(() => {
      const { baseVersion: version, seen, keepsPrevious } = this;
      const { status, fields } = this.state;
      return request({ id: status.id, version, fields: pickFields(fields, seen), seen, keepsPrevious });
    });
    this.requestQueue = result.catch((error: unknown) => {
      // A clash ends the retries, so no later save would clear the error of an earlier one.
      if (findClash(error)) this.setState({ hasConflict: true, saveError: undefined });
    });
    return result;
  }

  /** Records that the server has taken a save. Anything typed since it was sent is still unsaved, and builds on it. */
  private markSaved(
    { fields: saved }: PostSave,
    status: PostStatus,
    stored: PostFields | undefined,
    filledIn: Partial<PostFields> = {},
  ): void {
    const typedSince = Object.entries(pickFields(this.state.fields, this.seen)).filter(
      ([name, value]) => value !== saved[name as keyof PostFields],
    );
    this.seen = pickFields({ ...this.seen, ...saved, ...filledIn }, Object.fromEntries(typedSince));
    this.keepsPrevious = false;
    this.isUnconfirmed = false;
    this.setState({ saveError: undefined, isSaved: typedSince.length === 0 });
    this.adopt(status, stored);
    if (this.state.isSaved) this.clearUnsaved();
    else this.storeUnsaved();
  }

  /** Takes the server's value of each field that is not being edited. Without `stored`, the editor has them already. */
  private adopt(status: PostStatus, stored: PostFields | undefined): void {
    const { fields, resetCount, arrivalCount } = this.state;
    const changed = stored ? findChanged(withDescription(stored), { ...fields, ...this.seen }) : {};
    const arrived = Object.entries(changed).filter(([name]) => !(name in this.seen));
    if (arrived.length === Object.keys(changed).length) this.baseVersion = status.version;
    const names = arrived.map(([name]) => name);
    this.setState({
      status,
      fields: arrived.length > 0 ? { ...fields, ...Object.fromEntries(arrived) } : fields,
      // Only these two inputs are uncontrolled, and a reset takes the focus from whoever types beside them.
      resetCount: resetCount + Number(names.includes('tags') || names.includes('publishedAt')),
      // Publishing from here fills in the slug and the date, and drops a repeated tag.
      arrivalCount:
        arrivalCount + Number(names.some((name) => !['slug', 'publishedAt', 'tags'].includes(name))),
    });
  }

  /** A closed editor may still be waiting for an answer. If the post was opened again, its text is the new editor's. */
  private isReplaced(): boolean {
    return !this.listener && replacedEditorIds.has(this.editorId);
  }

  private storeUnsaved(): void {
    if (this.isReplaced()) return;
    const { status, fields } = this.state;
    this.clearEarlierText();
    storeUnsavedText(status.id, this.editorId, {
      version: this.baseVersion,
      seen: this.seen,
      fields,
    });
  }

  private clearUnsaved(): void {
    this.clearEarlierText();
    clearUnsavedText(this.state.status.id, this.editorId);
  }

  /** The text is cleared only once, because the earlier editor may still be open in another tab, and store new text. */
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
