import { post } from '../../testing/samples';
import { databases, minutes, startApp } from '../../testing/test-app';

async function startWithDraft(database) {
  const app = await startApp(database);
  const operator = await app.operator();
  const id = await operator.mutate('posts.create');
  const open = () => operator.query('posts.open', { id });
  const send =
    (procedure) =>
    async (changes, more = {}) => {
      const { status, fields } = await open();
      return operator.mutate(procedure, {
        id,
        version: status.version,
        fields: { ...fields, ...changes },
        ...more,
      });
    };
  return { app, operator, id, open, save: send('posts.save'), publish: send('posts.publish') };
}

describe.each(databases)('on %s', (database) => {
  test('a draft may be unfinished, publishing is checked, and later edits wait for Update', async () => {
    const { app, open, save, publish } = await startWithDraft(database);
    await save({ title: 'Hi' });
    await expect(publish({ author: 'x' })).rejects.toThrow(
      'Title must be at least 5 characters. Content must be at least 50 characters. Author name must be at least 2 characters',
    );
    expect((await publish(post)).fields).toMatchObject({
      slug: 'a-sample-post',
      publishedAt: '2026-03-10T12:00:00.000Z',
    });

    const liveTitle = async () => (await app.visitor.read('/blog/a-sample-post')).state.article?.title;
    app.wait(minutes(1));
    expect(await save({ title: 'A better title' })).toMatchObject({ state: 'published', hasChanges: true });
    expect([await liveTitle(), (await open()).fields.title]).toEqual([post.title, 'A better title']);
    expect(await publish({ publishedAt: null })).toMatchObject({
      status: { hasChanges: false },
      fields: { publishedAt: '2026-03-10T12:00:00.000Z' },
    });
    expect(await liveTitle()).toBe('A better title');
    await expect(app.publish({ slug: 'A Sample Post' })).rejects.toThrow('belongs to "A better title"');
  });

  test('of two tabs that change one field, one is refused with both values, and a repeated save is not', async () => {
    const { operator, id, open } = await startWithDraft(database);
    const save = (title) =>
      operator.mutate('posts.save', { id, version: 0, fields: { title }, seen: { title: '' } });
    const outcomes = await Promise.allSettled([save('From one tab'), save('From another')]);
    const { title } = (await open()).fields;
    expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
      `This post was changed elsewhere: Title is now “${title}”. Your change was not saved.`,
    ]);
    await save(title);
    const next = { fields: { title: 'Typed on' }, seen: { title: '' }, sent: [{ title: `${title} ` }] };
    await operator.mutate('posts.save', { id, version: 0, ...next });
    expect((await open()).fields.title).toBe('Typed on');
  });

  test.each(['posts.save', 'posts.publish'])(
    '%s from a stale tab changes only the tags',
    async (procedure) => {
      const { operator, id, open, publish } = await startWithDraft(database);
      const { version } = (await publish({ ...post, tags: ['web'] })).status;
      const content = `${post.content} From the other tab.`;
      await publish({ content, tags: ['web', 'cloud'] });
      const answer = await operator.mutate(procedure, {
        id,
        version,
        fields: { tags: ['api', 'web'] },
        seen: { tags: ['web'] },
      });
      expect(answer.fields).toMatchObject({ content, tags: ['api', 'web', 'cloud'] });
      expect((await open()).fields).toEqual(answer.fields);
    },
  );

  test('a stale tab does not publish edits that it has not seen', async () => {
    const { operator, id, save, publish } = await startWithDraft(database);
    const { version } = (await publish(post)).status;
    await save({ content: `${post.content} Half a thou` });
    await expect(operator.mutate('posts.publish', { id, version, fields: {} })).rejects.toThrow('Read it');
  });

  test('a tab that has not seen a post unpublished cannot put it back', async () => {
    const { operator, id, publish } = await startWithDraft(database);
    const { status, fields } = await publish(post);
    await operator.mutate('posts.unpublish', { id });
    await expect(operator.mutate('posts.publish', { ...status, fields })).rejects.toThrow('another tab');
  });

  test('a repeat of creating, saving, publishing, unpublishing or deleting changes nothing more', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    const idempotencyKey = 'sample-key';
    const create = () => operator.mutate('posts.create', { idempotencyKey });
    const [id, repeatedId] = await Promise.all([create(), create()]);
    expect(repeatedId).toBe(id);

    const fields = { ...post, slug: 'A Slug', publishedAt: null, tags: ['Web', 'web'] };
    const blank = (await operator.query('posts.open', { id })).fields;
    const readAll = () =>
      Promise.all([
        operator.query('posts.status', { id }),
        operator.query('posts.revisions', { id }),
        operator.query('posts.list', {}),
      ]);
    for (const [version, procedure] of ['posts.save', 'posts.publish', 'posts.unpublish'].entries()) {
      const send = () => operator.mutate(procedure, { id, version, fields, seen: blank });
      const answer = await send();
      const stored = await readAll();
      expect(stored[0]).toMatchObject({ version: version + 1 });
      app.wait(minutes(6));
      expect([await send(), await readAll()]).toEqual([expect.objectContaining(answer), stored]);
    }
    expect(await create()).not.toBe(id);
    await operator.mutate('posts.delete', { id });
    await operator.mutate('posts.delete', { id });
    expect((await operator.query('posts.list', {})).posts).toHaveLength(1);
  });

  test('an empty slug is made from the title, and an old slug is named to other posts only', async () => {
    const { operator, id, publish } = await startWithDraft(database);
    await publish({ ...post, slug: 'old' });
    expect((await publish({ slug: '' })).status.liveSlug).toBe('a-sample-post');
    const findOwner = (postId) => operator.query('posts.formerOwner', { id: postId, slug: 'old' });
    expect([await findOwner(id), await findOwner(id + 1)]).toEqual([null, post.title]);
  });

  test('autosaves share a revision until time passes, much is deleted, or the text is published', async () => {
    const { app, operator, id, save, publish } = await startWithDraft(database);
    const long = 'x'.repeat(200);
    await save({ ...post, content: 'One' });
    await save({ content: long });
    await save({ content: `Oops ${long.toUpperCase()}` });
    app.wait(minutes(5));
    await save({ content: 'Later' });
    await publish({ content: post.content });
    await save({ content: 'After' });
    await save({ content: 'Restored' }, { keepsPrevious: true });
    const revisions = await operator.query('posts.revisions', { id });
    const texts = await Promise.all(
      revisions.map(
        async (revision) => (await operator.query('posts.revision', { id: revision.id })).content,
      ),
    );
    expect(texts).toEqual(['Restored', 'After', post.content, `Oops ${long.toUpperCase()}`, long]);
    expect(revisions.map(({ wasPublished }) => wasPublished)).toEqual([false, false, true, false, false]);
  });

  test('a preview link shows the latest text, is not indexed or kept, and ends when revoked or published', async () => {
    const { app, operator, id, save, publish } = await startWithDraft(database);
    const share = async (isShared) =>
      (await operator.mutate('posts.share', { id, isShared })).previewUrl?.replace(
        'http://localhost:3000',
        '',
      );
    const first = await share(true);
    await save({ title: 'For the vendor' });
    const response = await app.visitor.get(first);
    expect(response.json().state.article).toMatchObject({ title: 'For the vendor', isPublished: false });
    expect(response.headers).toMatchObject({ 'x-robots-tag': 'noindex', 'cache-control': 'no-store' });

    await share(false);
    const second = await share(true);
    const statuses = () =>
      Promise.all([first, second, '/preview'].map(async (url) => (await app.visitor.get(url)).statusCode));
    expect(await statuses()).toEqual([404, 200, 404]);
    await publish({ ...post, publishedAt: '2026-03-10T12:01:00.000Z' });
    expect(await statuses()).toEqual([404, 200, 404]);
    app.wait(minutes(1));
    expect(await statuses()).toEqual([404, 404, 404]);
    await publish({ ...post, publishedAt: '2026-04-01T00:00:00.000Z' });
    expect(await statuses()).toEqual([404, 404, 404]);
    await operator.mutate('posts.unpublish', { id });
    expect(await statuses()).toEqual([404, 404, 404]);
  });

  test('the list is filtered by state and by title, and a search has no wildcards', async () => {
    const { app, operator, save } = await startWithDraft(database);
    await save({ title: '100%? Draft' });
    await app.publish({ title: 'Live post' });
    await app.publish({ title: 'Later post', publishedAt: '2027-01-01T00:00:00.000Z' });
    const titles = async (query) =>
      (await operator.query('posts.list', query)).posts.map(({ title }) => title);
    expect(
      await Promise.all(
        [{ state: 'scheduled' }, { state: 'published' }, { search: '%?' }, { search: 'POST' }].map(titles),
      ),
    ).toEqual([['Later post'], ['Live post'], ['100%? Draft'], ['Later post', 'Live post']]);
  });

  test.each(['    ', '\t'])('a post that starts with the indent %j starts with code', async (indent) => {
    const { app, operator, publish } = await startWithDraft(database);
    const code = `${indent}nmap -sV *.example.com\n\n${post.content}`;
    const content = `\uFEFF \r\n${code}\n`;
    expect((await publish({ ...post, content })).fields.content).toBe(code);
    const { nodes } = (await app.visitor.read('/blog/a-sample-post')).state.article;
    expect(JSON.stringify(nodes[0])).toMatch(/"pre".*nmap -sV/);
    expect(await operator.mutate('posts.render', { content })).toEqual(nodes);
  });

  test('a post may have 1 MB, and no more', async () => {
    const { save } = await startWithDraft(database);
    await save({ content: '"é'.repeat(349_525) });
    await expect(save({ content: '"é'.repeat(349_526) })).rejects.toThrow('at most 1 MB');
  });
});
