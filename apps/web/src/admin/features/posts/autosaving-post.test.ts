import { TRPCClientError } from '@trpc/client';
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

function serverError(code, message) {
  return new TRPCClientError(message, { result: { error: { data: { code } } } });
}

/** Stores one post, and refuses a save that builds on an outdated version, as the real server does. */
function createServer() {
  const server = {
    status: { id: 7, version: 1, state: 'draft', liveSlug: null, hasChanges: false, previewUrl: null },
    fields: original,
    latencyMs: 0,
    error: undefined,
    losesNextAnswer: false,
    saveFromAnotherTab: (content) => write({ ...server.fields, content }),
  };

  function write(fields, writeKey = null, statusChanges = {}) {
    server.fields = fields;
    server.status = { ...server.status, ...statusChanges, writeKey, version: server.status.version + 1 };
    return server.status;
  }

  function requireVersion(version) {
    if (version !== server.status.version) throw serverError('CONFLICT', 'Changed in another tab.');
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
    save: procedure(({ version, fields, idempotencyKey }) => {
      requireVersion(version);
      return write(fields, idempotencyKey);
    }),
    publish: procedure(({ version, fields, idempotencyKey }) => {
      requireVersion(version);
      const live = { state: 'published', liveSlug: 'a-title', liveDate: publishedAt };
      const status = write({ ...fields, slug: 'a-title', publishedAt }, idempotencyKey, live);
      return { status, fields: server.fields };
    }),
    unpublish: procedure(({ version, idempotencyKey }) =>
      write(server.fields, version === server.status.version ? idempotencyKey : null, {
        state: 'draft',
        liveSlug: null,
      }),
    ),
    share: procedure(() => ({ ...server.status, previewUrl: '/preview?token=abc' })),
    delete: procedure(() => undefined),
  };
  return server;
}

let server;

beforeEach(() => {
  jest.useFakeTimers();
  server = createServer();
});

afterEach(() => jest.clearAllTimers());

const advanceTime = (milliseconds) => jest.advanceTimersByTimeAsync(milliseconds);
const sentSaves = () => server.api.save.mock.calls.map(([save]) => save);
const sentContents = () => sentSaves().map(({ fields }) => fields.content);

/** A crash runs no more of the page's code, and leaves only local storage behind. */
const crashBrowser = () => jest.clearAllTimers();

async function openEditor() {
  const post = new AutosavingPost({ status: server.status, fields: server.fields }, server.api);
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
        fields: { ...original, content: 'One two' },
        keepsPrevious: false,
        idempotencyKey: expect.any(String),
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

  test('keeping this text saves it, and asks once for the other to be kept as a revision', async () => {
    const { post } = await openEditorInConflict();
    await post.keepThisText();
    expect(sentSaves().at(-1)).toMatchObject({ version: 2, keepsPrevious: true });
    expect(server.fields.content).toBe('Mine');
    expect(post.getState()).toMatchObject({ hasConflict: false, isSaved: true });

    await typeAndPause(post, 'Mine, continued');
    expect(sentSaves().at(-1)).toMatchObject({ version: 3, keepsPrevious: false });
  });

  test.each([false, true])(
    'keeping this text keeps the details of both tabs (after a crash: %s)',
    async (crashes) => {
      let { post } = await openEditor();
      await post.publish();
      server.saveFromAnotherTab('Theirs');
      Object.assign(server.fields, { slug: 'their-slug', publishedAt: null, author: 'They' });
      post.edit({ tags: ['mine'], author: 'Me' });
      await typeAndPause(post, 'Mine');
      if (crashes) {
        crashBrowser();
        ({ post } = await openEditor());
      }
      await post.keepThisText();
      const details = { slug: 'their-slug', publishedAt: null, author: 'Me', tags: ['mine'] };
      expect(server.fields).toEqual({ ...original, ...details, description: '', content: 'Mine' });
    },
  );

  test('an earlier failure is no longer reported once its retry meets a conflict', async () => {
    const { post } = await openEditor();
    server.error = new TypeError('Failed to fetch');
    await typeAndPause(post, 'Mine');
    server.error = undefined;
    server.saveFromAnotherTab('Theirs');
    await advanceTime(5000);
    await post.loadOtherText();
    expect(post.getState()).toMatchObject({ isSaved: true, saveError: undefined });
  });

  test('loading the other text discards this one, and later edits build on the other', async () => {
    const { post } = await openEditorInConflict();
    await post.loadOtherText();
    expect(post.getState()).toMatchObject({
      hasConflict: false,
      isSaved: true,
      resetCount: 1,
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
    expect(post.getState()).toMatchObject({ isSaved: false, resetCount: 0 });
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

  test('is refused as a conflict if another tab has saved', async () => {
    const { post } = await openEditor();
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
    await typeAndPause(post, 'Mine');
    expect(post.getState().hasConflict).toBe(true);
    expect(server.fields.content).toBe('Theirs');
  });

  test('restoring a revision first saves the current text, and keeps the slug and date', async () => {
    const { post } = await openEditor();
    post.edit({ content: 'Current', slug: 'current' });
    await post.restoreRevision({ ...original, content: 'Old', slug: 'old', publishedAt });
    await advanceTime(800);
    expect(sentSaves()).toMatchObject([
      { keepsPrevious: false, fields: { content: 'Current' } },
      { keepsPrevious: true, fields: { content: 'Old', slug: 'current', publishedAt: null } },
    ]);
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
    expect(sentSaves()).toEqual([]);
  });
});
