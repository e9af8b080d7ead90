import { post } from '../../testing/samples';
import { databases, startApp } from '../../testing/test-app';

describe.each(databases)('on %s', (database) => {
  test('only published posts whose time has come are listed, newest first', async () => {
    const app = await startApp(database);
    const { posts } = app.services;
    expect(await app.visitor.read('/api/posts')).toEqual([]);
    await posts.create({ ...post, title: 'Newer', tags: ['a, b', "it's?"] });
    await posts.create({ ...post, title: 'Older', publishedAt: new Date('2025-01-01') });
    await posts.create({ ...post, title: 'Draft', isPublished: undefined });
    await posts.create({ ...post, title: 'Scheduled', publishedAt: new Date('2027-01-01') });

    expect(await app.visitor.read('/api/posts')).toEqual([
      { ...post, id: 1, title: 'Newer', publishedAt: '2026-03-10T12:00:00.000Z', tags: ['a, b', "it's?"] },
      { ...post, id: 2, title: 'Older', publishedAt: '2025-01-01T00:00:00.000Z', tags: null },
    ]);
    await expect(posts.create({ ...post, content: 'Short' })).rejects.toThrow(
      'Content must be at least 50 characters',
    );
  });
});
