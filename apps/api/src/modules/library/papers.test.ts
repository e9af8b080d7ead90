import { fillRoom } from '../../testing/rooms';

test('a paper goes into a room and onto a reply, a saved reply keeps it, and Today warns of its expiry', async () => {
  const { app, owner, client, path } = await fillRoom('SQLite');
  await app.addFile('w9.pdf', Buffer.from('A tax form'), { isPublic: false });
  await app.addFile('public.pdf', Buffer.from('Public'));
  await owner.mutate('library.setExpiry', { name: 'w9.pdf', expiresOn: '2026-04-01' });
  const member = await app.colleague('Sample Member', 'member');
  const papers = (await member.query('library.papers')).map(({ name }) => name);
  expect(papers).toEqual(['w9.pdf']);
  await member.post('/api/inbox/1/room/items', { papers });
  expect((await client.get(`${path}/files/6`)).body).toBe('A tax form');
  await member.mutate('mail.saveReply', { title: 'Papers', text: 'Here they are.', papers });
  expect((await member.query('mail.settings')).savedReplies).toMatchObject([{ papers }]);
  await member.upload(
    '/api/inbox/1/replies',
    { text: 'Here they are.', papers: JSON.stringify(papers) },
    { 'quote.txt': 'A quote' },
  );
  await app.deliver();
  const { attachments } = app.mail.received.find(({ text }) => text.includes('Here they are.'));
  expect(attachments.map(({ filename }) => filename)).toEqual(['quote.txt', 'w9.pdf']);
  expect(
    (await member.post('/api/inbox/1/replies', { text: 'Again', papers: ['gone.pdf'] })).json().message,
  ).toContain('gone.pdf');
  expect((await owner.query('today.list', { isMine: true })).rows).toContainEqual(
    expect.objectContaining({
      title: 'A paper expires on Apr 1, 2026',
      text: expect.stringMatching(/^w9\.pdf/),
    }),
  );
});
