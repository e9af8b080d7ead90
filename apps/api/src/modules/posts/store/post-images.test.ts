import { samplePng, sampleProse, writeFiles } from '@postern/blog-import/testing/sample-files';
import { schema } from '../../../app/schema';
import { connectDatabase } from '../../../db/connect';
import { insertRows } from '../../../db/insert-rows';
import { migrate } from '../../../db/migrate';
import { withSchemaLock } from '../../../db/schema-lock';
import { system } from '../../../platform/actor';
import { temporaryFolder } from '../../../testing/clean-up';
import { post } from '../../../testing/samples';
import { databases, startApp, testConfig } from '../../../testing/test-app';

async function startWithPosts(database) {
  const app = await startApp(database);
  const operator = await app.operator();
  const { editor } = app.services;
  return {
    app,
    ids: [await editor.create(system), await editor.create(system)],
    upload: (query = '') =>
      operator.post(`/api/images${query}`, samplePng(1), { 'content-type': 'application/octet-stream' }),
    async save(id, content) {
      const { status } = await editor.open(id);
      await editor.save({ id, version: status.version, fields: { ...post, content } }, system);
    },
    /** Deletes a post, and gives the status with which the image then answers. */
    async statusAfterDeleting(id, path, unsavedImages?) {
      await operator.mutate('posts.delete', { id, unsavedImages });
      return (await app.visitor.get(path)).statusCode;
    },
  };
}

describe.each(databases)('on %s', (database) => {
  test('an image goes with the last post that has had it, whether or not a saved text still shows it', async () => {
    const { app, ids, upload, save, statusAfterDeleting } = await startWithPosts(database);
    const [uploadedFor, removedFrom] = ids;
    const { path } = (await upload(`?post=${uploadedFor}`)).json();
    await save(removedFrom, `![](${path})`);
    await save(removedFrom, '');
    const published = await app.publish({ content: `${post.content} ![](${path})` });
    expect(await statusAfterDeleting(published.id, path)).toBe(200);
    expect(await statusAfterDeleting(uploadedFor, path)).toBe(200);
    expect(await statusAfterDeleting(removedFrom, path)).toBe(404);

    expect((await upload(`?post=${uploadedFor}`)).statusCode).toBe(404);
    expect(await app.sql('select hash from image')).toEqual([]);
  });

  test('an image in the unsaved text of another post is kept, and goes with that post', async () => {
    const { ids, upload, statusAfterDeleting } = await startWithPosts(database);
    const { path } = (await upload(`?post=${ids[0]}`)).json();
    const unsavedImages = ids.map((id) => ({ id, paths: [path] }));
    expect(await statusAfterDeleting(ids[0], path, unsavedImages)).toBe(200);
    expect(await statusAfterDeleting(ids[1], path, unsavedImages)).toBe(404);
  });

  test('an imported post keeps its images, also those that a second run adds', async () => {
    const { app } = await startWithPosts(database);
    const mediaDir = writeFiles(temporaryFolder(), { 'b.png': samplePng(2) });
    const path = writeFiles(temporaryFolder(), {
      'a.md': `---\ntitle: Sample post\ndate: 2023-12-11\n---\n${sampleProse} ![](a.png) ![](/up/b.png)`,
      'a.png': samplePng(1),
    });
    const counts = [];
    for (const options of [{}, { mediaDir }]) {
      const { outcomes } = await app.services.importer.open({ path, isOwnRoute: () => false, ...options });
      for await (const { kind } of outcomes) expect(kind).not.toBe('skipped');
      const [{ content }] = await app.visitor.read('/api/posts');
      await app.services.editor.delete((await app.publish({ content, slug: 'copy' })).id);
      counts.push((await app.sql('select hash from image')).length);
    }
    expect(counts).toEqual([1, 2]);
  });

  test('the upgrade from release 0.1.0 finds the images in posts and in revisions', async () => {
    const config = testConfig(database);
    const path = `/media/${'a'.repeat(32)}`;
    const old = await connectDatabase(config, schema);
    await withSchemaLock(old, async (tx) => {
      await migrate(tx, 5);
      const time = new Date(0);
      const text = (content) => ({ title: '', author: '', tags: '[]', content });
      const row = { uid: '', excerpt: '', is_published: false, has_changes: false, version: 1 };
      const posts = [path, '', ''].map((content) => ({
        ...row,
        ...text(content),
        reading_minutes: 0,
        updated_at: time,
      }));
      await insertRows(tx, 'post', posts);
      const revision = { slug: '', began_at: time, saved_at: time, was_published: false, characters: 0 };
      await insertRows(tx, 'post_revision', [{ ...revision, ...text(path), post_id: 2 }]);
    });
    await old.close();
    const app = await startApp(database, {}, config);
    expect(await app.sql('select post_id, path from post_image order by post_id')).toEqual([
      { post_id: 1, path },
      { post_id: 2, path },
    ]);
  });
});
