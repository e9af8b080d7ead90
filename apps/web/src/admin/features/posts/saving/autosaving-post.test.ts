import { merge } from '@postern/content/merge';
import { TRPCClientError } from '@trpc/client';
import { clashQuestions, sendEdit } from '../../../shared/send-edit';
import { AutosavingPost } from './autosaving-post';

const original = {
  title: 'A title',
  content: 'Original',
  author: 'The firm',
  tags: [],
  slug: '',
  publishedAt: null,
};
const publishedAt = '2026-03-01T09:00:00.000Z';
const unreachable = 'The server could not be reached. Please try again.';

function serverError(code, message, clash) {
  return new TRPCClientError(message, { result: { error: { data: { code, clash } } } });
}

/** Stores one post, and merges each save into it, as the real server does. */
function createServer() {
  const server = {
    status: { id: 7, version: 1, state: 'draft', liveSlug: null, hasChanges: false, previewUrl: null },
    fields: original,
    latencyMs: 0,
    error: undefined,
    losesNextAnswer: false,
    saveFromAnotherTab: (content, more) => write({ ...server.fields, content, ...more }),
  };

  function write(fields, statusChanges = {}) {
    server.fields = fields;
    server.status = { ...server.status, ...statusChanges, version: server.status.version + 1 };
    return server.status;
  }

  function mergeSave({ fields: mine, seen, sent }) {
    const stored = { description: '', ...server.fields };
    const { value, clashes } = merge({ mine, seen, sent }, stored);
    if (clashes.length === 0) return value;
    const choices = { mine: value, stored: merge({ mine, seen, sent }, stored, 'stored').value };
    throw serverError('CONFLICT', 'Changed in another tab.', { fields: clashes, seen: stored, choices });
  }

  const procedure = (handle) =>
    jest.fn(async (...input) => {
      if (server.latencyMs > 0) await new Promise((resolve) => setTimeout(resolve, server.latencyMs));
      if (server.error) throw server.error;
      const answer = handle(...input);
      if (!server.losesNextAnswer) return answer;
      server.losesNextAnswer = false;
      throw new TypeError('Failed to fetch');
    });

  server.api = {
    open: procedure(() => ({ status: server.status, fields: server.fields })),
    status: procedure(() => server.status),
    save: procedure((save) => {
      const isStale = save.version !== server.status.version;
      return { ...write(mergeSave(save)), ...(isStale && { fields: server.fields }) };
    }),
    publish: procedure((save) => {
      const live = { state: 'published', liveSlug: 'a-title', liveDate: publishedAt };
      return {
        status: write({ ...mergeSave(save), slug: 'a-title', publishedAt }, live),
        fields: server.fields,
      };
    }),
    unpublish: procedure(() => write(server.fields, { state: 'draft', liveSlug: null })),
    share: procedure(() => ({ ...server.status, previewUrl: '/preview?token=abc' })),
    delete: procedure(() => undefined),
  };
  return server;
}

let server;

beforeEach(() => {
  jest.useFakeTimers();
  server = createServer();
  sessionStorage.clear();
});

afterEach(() => jest.clearAllTimers());

const advanceTime = (milliseconds) => jest.advanceTimersByTimeAsync(milliseconds);
const sentSaves = () => server.api.save.mock.calls.map(([save]) => save);
const sentContents = () => sentSaves().map(({ fields }) => fields.content);

/** A crash runs no more of the page's code, and leaves only local storage behind. */
const crashBrowser = () => jest.clearAllTimers();

const asEdit = (send) => (save) =>
  sendEdit('post', { mine: save.fields, seen: save.seen }, ({ mine, ...earlier }) =>
    send({ ...save, fields: mine, ...earlier }),
  );

/** Asks again about a clash that was put off, and gives this answer. */
async function choose(post, side) {
  const close = clashQuestions.subscribe(() => clashQuestions.current()?.answer(side));
  await post.resolveConflict();
  close();
}

async function openEditor() {
  const api = { ...server.api, save: asEdit(server.api.save), publish: asEdit(server.api.publish) };
  const post = new AutosavingPost({ status: server.status, fields: server.fields }, api);
  const onChange = jest.fn();
  const leave = post.subscribe(onChange);
  await advanceTime(0);
  return { post, leave, onChange };
}

async function typeAndPause(post, content) {
  post.edit({ content });
  await advanceTime(800);
}

async function openEditorInConflict() {
  const editor = await openEditor();
  server.saveFromAnotherTab('Theirs');
  await typeAndPause(editor.post, 'Mine');
  return editor;
}

describe('typing', () => {
  test('opening and leaving a post without typing saves nothing', async () => {
    const { leave } = await openEditor();
    leave();
    await advanceTime(60_000);
    expect(sentSaves()).toEqual([]);
  });

  test('the text is saved once, when typing has paused for 800 ms', async () => {
    const { post, onChange } = await openEditor();
    post.edit({ content: 'One' });
    expect(onChange).toHaveBeenCalled();
    await advanceTime(799);
    post.edit({ content: 'One two' });
    await advanceTime(799);
    expect(sentSaves()).toEqual([]);
    expect(post.getState().isSaved).toBe(false);

    await advanceTime(1);
    expect(sentSaves()).toEqual([
      {
        id: 7,
        version: 1,
        fields: { content: 'One two' },
        seen: { content: 'Original' },
        sent: [],
        keepsPrevious: false,
      },
    ]);
    expect(post.getState().isSaved).toBe(true);
    expect(localStorage).toHaveLength(0);
  });

  test('typing that never pauses is saved every five seconds', async () => {
    const { post } = await openEditor();
    for (let elapsedMs = 500; elapsedMs <= 10_000; elapsedMs += 500) {
      post.edit({ content: `Until ${elapsedMs}` });
      await advanceTime(500);
    }
    expect(sentContents()).toEqual(['Until 5000', 'Until 10000']);
  });

  test('text typed during a save stays unsaved until the next save', async () => {
    const { post } = await openEditor();
    server.latencyMs = 300;
    await typeAndPause(post, 'One');
    post.edit({ content: 'One two' });
    await advanceTime(300);
    expect(post.getState()).toMatchObject({ isSaved: false, fields: { content: 'One two' } });

    await advanceTime(800);
    expect(server.fields.content).toBe('One two');
    expect(post.getState().isSaved).toBe(true);
  });

  test('a save waits for the one before it, and sends the latest text on the new version', async () => {
    const { post } = await openEditor();
    server.latencyMs = 3000;
    await typeAndPause(post, 'One');
    await typeAndPause(post, 'One two');
    await typeAndPause(post, 'One two three');
    expect(sentContents()).toEqual(['One']);

    await advanceTime(60_000);
    expect(sentSaves()).toMatchObject([
      { version: 1, fields: { content: 'One' } },
      { version: 2, fields: { content: 'One two three' } },
    ]);
  });
});

describe('a failed save', () => {
  test('is reported, and retried every five seconds until it succeeds', async () => {
    const { post } = await openEditor();
    server.error = new TypeError('Failed to fetch');
    await typeAndPause(post, 'One');
    expect(post.getState()).toMatchObject({ isSaved: false, hasConflict: false, saveError: unreachable });
    await advanceTime(4999);
    expect(sentSaves()).toHaveLength(1);
    await advanceTime(1);
    expect(sentSaves()).toHaveLength(2);

    server.error = undefined;
    await advanceTime(5000);
    expect(server.fields.content).toBe('One');
    expect(post.getState()).toMatchObject({ isSaved: true, saveError: undefined });
  });

  test('shows the reason that the server gave', async () => {
    const { post } = await openEditor();
    server.error = serverError('BAD_REQUEST', 'Content must be at most 1 MB');
    await typeAndPause(post, 'One');
    expect(post.getState().saveError).toBe('Content must be at most 1 MB');
  });
});

describe('a lost answer', () => {
  test.each([
    ['a save', (post) => typeAndPause(post, 'One')],
    ['publishing', (post) => expect(post.publish()).rejects.toThrow()],
    ['unpublishing', (post) => expect(post.unpublish()).rejects.toThrow()],
  ])('to %s is no conflict with the text that is typed next', async (_, act) => {
    const { post } = await openEditor();
    server.losesNextAnswer = true;
    await act(post);
    await typeAndPause(post, 'One two');
    expect(post.getState()).toMatchObject({ hasConflict: false, isSaved: true, fields: server.fields });
    expect(server.fields.content).toBe('One two');
  });

  test('to publishing is no conflict after a crash, and the slug and date are those of the server', async () => {
    const { post } = await openEditor();
    server.losesNextAnswer = true;
    await expect(post.publish()).rejects.toThrow();
    post.edit({ content: 'Afterthought' });
    crashBrowser();
    expect((await openEditor()).post.getState().hasConflict).toBe(false);
    expect(server.fields).toMatchObject({ content: 'Afterthought', slug: 'a-title', publishedAt });
    expect(localStorage).toHaveLength(0);
  });

  test('is no conflict after many tries that never arrived, and text that was taken back stays gone', async () => {
    const { post } = await openEditor();
    server.losesNextAnswer = true;
    await typeAndPause(post, 'One');
    server.error = new TypeError('Failed to fetch');
    for (const content of ['Two', 'Three', 'Four', 'Original']) await typeAndPause(post, content);
    server.error = undefined;
    await advanceTime(5000);
    expect([post.getState().isSaved, server.fields.content]).toEqual([true, 'Original']);
  });

  test('does not hide a later save from another tab', async () => {
    const { post } = await openEditor();
    server.losesNextAnswer = true;
    await typeAndPause(post, 'One');
    server.saveFromAnotherTab('Theirs');
    await typeAndPause(post, 'One two');
    expect([post.getState().hasConflict, server.fields.content]).toEqual([true, 'Theirs']);
  });
});

describe('a conflict with another tab', () => {
  test('stops the autosave, and overwrites neither text', async () => {
    const { post } = await openEditorInConflict();
    await typeAndPause(post, 'Mine, continued');
    await advanceTime(60_000);
    expect(sentContents()).toEqual(['Mine']);
    expect(server.fields.content).toBe('Theirs');
    expect(post.getState()).toMatchObject({ hasConflict: true, fields: { content: 'Mine, continued' } });
    expect(post.getState().saveError).toBeUndefined();
  });

  test('keeping this text saves it', async () => {
    const { post } = await openEditorInConflict();
    await choose(post, 'mine');
    expect(server.fields.content).toBe('Mine');
    expect(post.getState()).toMatchObject({ hasConflict: false, isSaved: true });

    await typeAndPause(post, 'Mine, continued');
    expect(sentSaves().at(-1)).toMatchObject({ version: 3, seen: { content: 'Mine' } });
  });

  test.each([false, true])(
    'there is none if only the tags are changed here (after a crash: %s)',
    async (crashes) => {
      let { post } = await openEditor();
      server.saveFromAnotherTab('Theirs', { slug: 'their-slug' });
      post.edit({ tags: ['mine'] });
      if (crashes) {
        crashBrowser();
        ({ post } = await openEditor());
      }
      await advanceTime(800);
      expect(server.fields).toMatchObject({ content: 'Theirs', slug: 'their-slug', tags: ['mine'] });
      expect(post.getState()).toMatchObject({ isSaved: true, fields: server.fields });
    },
  );

  test('a tab without edits takes in the other’s text, and says so', async () => {
    const { post } = await openEditor();
    server.saveFromAnotherTab('Theirs');
    await post.refreshStatus();
    expect(post.getState()).toMatchObject({ arrivalCount: 1, fields: { content: 'Theirs' } });
  });

  test('text that is begun while the other’s arrives still clashes with it', async () => {
    const { post } = await openEditor();
    server.saveFromAnotherTab('Theirs');
    server.latencyMs = 300;
    post.edit({ tags: ['mine'] });
    await advanceTime(900);
    await typeAndPause(post, 'Mine');
    await advanceTime(1000);
    expect([post.getState().hasConflict, server.fields.content]).toEqual([true, 'Theirs']);
  });

  test('an earlier failure is no longer reported once its retry meets a conflict', async () => {
    const { post } = await openEditor();
    server.error = new TypeError('Failed to fetch');
    await typeAndPause(post, 'Mine');
    server.error = undefined;
    server.saveFromAnotherTab('Theirs');
    await advanceTime(5000);
    await choose(post, 'stored');
    expect(post.getState()).toMatchObject({ isSaved: true, saveError: undefined });
  });

  test('loading the other text discards this one, and later edits build on the other', async () => {
    const { post } = await openEditorInConflict();
    await choose(post, 'stored');
    expect(post.getState()).toMatchObject({
      hasConflict: false,
      isSaved: true,
      fields: { content: 'Theirs' },
    });
    expect(localStorage).toHaveLength(0);

    await typeAndPause(post, 'Theirs, continued');
    expect(server.fields.content).toBe('Theirs, continued');
  });
});

describe('publishing', () => {
  test('sends text whose save has not started, and takes the slug and date from the server', async () => {
    const { post } = await openEditor();
    post.edit({ content: 'Final' });
    expect(await post.publish()).toMatchObject({ state: 'published' });
    await advanceTime(60_000);
    expect(server.fields.content).toBe('Final');
    expect(sentSaves()).toEqual([]);
    expect(post.getState()).toMatchObject({
      isSaved: true,
      resetCount: 1,
      fields: { slug: 'a-title', publishedAt },
    });
  });

  test('waits for a save that is under way', async () => {
    const { post } = await openEditor();
    server.latencyMs = 300;
    await typeAndPause(post, 'Final');
    const publishing = post.publish();
    await advanceTime(299);
    expect(server.api.publish).not.toHaveBeenCalled();
    await advanceTime(301);
    expect(await publishing).toMatchObject({ state: 'published', version: 3 });
  });

  test('keeps text that is typed meanwhile, and saves it afterwards', async () => {
    const { post } = await openEditor();
    server.latencyMs = 300;
    void post.publish();
    await advanceTime(100);
    post.edit({ content: 'Afterthought' });
    await advanceTime(200);
    expect(post.getState()).toMatchObject({ isSaved: false, fields: { content: 'Afterthought' } });
    await advanceTime(60_000);
    expect(server.fields).toMatchObject({ content: 'Afterthought', slug: 'a-title', publishedAt });
  });

  test('keeps a slug and a date that are typed meanwhile', async () => {
    const { post } = await openEditor();
    const typed = { slug: 'better-slug', publishedAt: '2026-04-01T09:00:00.000Z' };
    server.latencyMs = 300;
    void post.publish();
    await advanceTime(100);
    post.edit(typed);
    await advanceTime(60_000);
    expect(server.fields).toMatchObject(typed);
  });

  test('is refused as a conflict if another tab has changed the same field', async () => {
    const { post } = await openEditor();
    post.edit({ content: 'Mine' });
    server.saveFromAnotherTab('Theirs');
    await expect(post.publish()).rejects.toThrow('Changed in another tab.');
    expect(post.getState()).toMatchObject({ hasConflict: true, status: { state: 'draft' } });
  });
});

describe('other actions', () => {
  test('a preview link is made only after the text is saved', async () => {
    const { post } = await openEditor();
    post.edit({ content: 'For review' });
    await post.setShared(true);
    expect(server.fields.content).toBe('For review');
    expect(post.getState().status.previewUrl).toBe('/preview?token=abc');
  });

  test('typing after unpublishing is not a conflict', async () => {
    const { post } = await openEditor();
    await post.publish();
    await post.unpublish();
    await typeAndPause(post, 'Reworked');
    expect(post.getState()).toMatchObject({ hasConflict: false, isSaved: true, status: { state: 'draft' } });
  });

  test.each([
    ['unpublishing', (post) => post.unpublish()],
    ['sharing', (post) => post.setShared(true)],
  ])('%s does not hide a save from another tab', async (_, act) => {
    const { post } = await openEditor();
    await post.publish();
    server.saveFromAnotherTab('Theirs');
    await act(post);
    expect(post.getState()).toMatchObject({ arrivalCount: 1, fields: { content: 'Theirs' } });
    expect(server.fields.content).toBe('Theirs');
  });

  test('restoring a revision first saves the current text, and keeps the slug and date', async () => {
    const { post } = await openEditor();
    post.edit({ content: 'Current', slug: 'current' });
    await post.restoreRevision({ ...original, content: 'Old', slug: 'old', publishedAt });
    await advanceTime(800);
    expect(sentSaves()).toMatchObject([
      { keepsPrevious: false, fields: { content: 'Current' } },
      { keepsPrevious: true, fields: { content: 'Old' } },
    ]);
    expect(server.fields).toMatchObject({ slug: 'current', publishedAt: null });
    expect(post.getState().resetCount).toBe(1);
  });

  test('a revision is not restored over text that could not be saved', async () => {
    const { post } = await openEditor();
    server.error = new TypeError('Failed to fetch');
    post.edit({ content: 'Current' });
    await post.restoreRevision({ ...original, content: 'Old' });
    expect(post.getState().fields.content).toBe('Current');
  });

  test('deleting a post drops its pending save and its unsaved text', async () => {
    const { post, leave } = await openEditor();
    post.edit({ content: 'Unwanted' });
    await post.delete();
    leave();
    await advanceTime(60_000);
    expect(server.api.delete).toHaveBeenCalledWith(7);
    expect(sentSaves()).toEqual([]);
    expect(localStorage).toHaveLength(0);
  });
});

describe('leaving and coming back', () => {
  test('leaving saves without waiting for the pause', async () => {
    const { post, leave } = await openEditor();
    post.edit({ content: 'Last words' });
    leave();
    await advanceTime(0);
    expect(server.fields.content).toBe('Last words');
  });

  test('a save that fails after leaving is not retried until the post is opened again', async () => {
    const { post, leave } = await openEditor();
    server.error = serverError('UNAUTHORIZED', 'Sign in first');
    post.edit({ content: 'Last words' });
    leave();
    await advanceTime(60_000);
    expect(sentSaves()).toHaveLength(1);

    server.error = undefined;
    await openEditor();
    expect(server.fields.content).toBe('Last words');
    expect(localStorage).toHaveLength(0);
  });

  test('text typed just before a crash is recovered and saved', async () => {
    const { post } = await openEditor();
    post.edit({ content: 'Last words' });
    crashBrowser();
    const reopened = await openEditor();
    expect(reopened.post.getState()).toMatchObject({ isSaved: true, fields: { content: 'Last words' } });
    expect(server.fields.content).toBe('Last words');
  });

  test('text typed during a save is recovered without a conflict with that save', async () => {
    const { post } = await openEditor();
    server.latencyMs = 300;
    await typeAndPause(post, 'One');
    post.edit({ content: 'One two' });
    await advanceTime(300);
    crashBrowser();
    const reopened = await openEditor();
    expect(reopened.post.getState()).toMatchObject({ hasConflict: false, fields: { content: 'One two' } });
  });

  test('recovered text is a conflict if the post has been saved since', async () => {
    const { post } = await openEditor();
    post.edit({ content: 'Mine' });
    crashBrowser();
    server.saveFromAnotherTab('Theirs');
    const reopened = await openEditor();
    expect(reopened.post.getState()).toMatchObject({ hasConflict: true, fields: { content: 'Mine' } });
    expect(server.fields.content).toBe('Theirs');
  });
});
