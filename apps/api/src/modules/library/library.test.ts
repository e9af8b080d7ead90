import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { get as httpGet } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { samplePng } from '@postern/blog-import/testing/sample-files';
import { dayMs } from '@postern/contracts/days';
import { filePieceBytes } from '@postern/contracts/limits';
import { system } from '../../platform/actor';
import { post } from '../../testing/samples';
import { databases, startApp } from '../../testing/test-app';

const size = 2 * filePieceBytes + 100;
const bytes = Buffer.from(Array.from({ length: size }, (_, index) => index % 251));
const key = 'a-sample-upload-key';

const sendPiece = (operator, position, uploadKey = key) =>
  operator.post(
    `/api/uploads/${uploadKey}/${position}`,
    bytes.subarray(position * filePieceBytes, (position + 1) * filePieceBytes),
    {
      'content-type': 'application/octet-stream',
    },
  );

describe.each(databases)('on %s', (database) => {
  test('an upload is added only once it is whole, and any of its requests can be repeated', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    const finish = () => operator.mutate('library.finishUpload', { key, name: 'Café (1).pdf', size });
    const path = '/files/Caf%C3%A9%20(1).pdf';
    for (const position of [2, 0, 0]) await sendPiece(operator, position);
    await expect(finish()).rejects.toThrow('A part of the file is missing');
    expect((await app.visitor.get(path)).statusCode).toBe(404);

    await sendPiece(operator, 1);
    await finish();
    await finish();
    for (let run = 0; run < 2; run++) await operator.mutate('library.setPublic', { path, isPublic: true });
    const { rawPayload, headers } = await app.visitor.get(path);
    expect([rawPayload.equals(bytes), headers['content-type'], headers['content-length']]).toEqual([
      true,
      'application/pdf',
      String(size),
    ]);
    expect((await sendPiece(operator, 0)).statusCode).toBe(409);
  });

  test('an upload is private until it is published, and only an owner can tell it from a missing file', async () => {
    const app = await startApp(database);
    const owner = await app.operator();
    const path = '/files/tax%20form.pdf';
    const answerTo = async (headers) => {
      const response = await app.visitor.get(path, headers);
      return [response.statusCode, { ...response.headers, date: '' }, response.body];
    };
    const missing = await answerTo();
    await app.addFile('tax form.pdf', Buffer.from('%PDF'), { isPublic: false });
    expect(await answerTo()).toEqual(missing);
    expect((await owner.query('library.list', { kind: 'files' })).items).toMatchObject([{ isPublic: false }]);
    expect(await owner.get(path)).toMatchObject({ body: '%PDF', headers: { 'cache-control': 'no-store' } });

    await owner.mutate('library.setPublic', { path, isPublic: true });
    const [status, { etag, 'cache-control': caching }] = await answerTo();
    expect([status, caching]).toEqual([200, 'no-cache']);
    await owner.mutate('library.setPublic', { path, isPublic: false });
    expect(await answerTo({ 'if-none-match': etag, range: 'bytes=0-1' })).toEqual(missing);
  });

  test('agreeing to replace a private file does not publish the upload, if that file was published meanwhile', async () => {
    const app = await startApp(database);
    const upload = (text) =>
      app.addFile('a.txt', Buffer.from(text), { isPublic: false, replaces: 'private' });
    await upload('first');
    expect(await upload('second')).toEqual({ isAdded: true, isPublic: false });
    await (await app.operator()).mutate('library.setPublic', { path: '/files/a.txt', isPublic: true });
    expect(await upload('third')).toEqual({ isAdded: false, isPublic: true });
    expect((await app.visitor.get('/files/a.txt')).body).toBe('second');
  });

  test('ranges, ETags and HEAD are answered as RFC 9110 says', async () => {
    const app = await startApp(database);
    await app.addFile('talk.mp4', bytes);
    const get = (headers) => app.visitor.get('/files/talk.mp4', headers);
    const { etag } = (await get()).headers;
    const edge = filePieceBytes;
    for (const [range, start, end] of [
      ['0-0', 0, 0],
      [`${edge - 1}-${edge}`, edge - 1, edge],
      [`${edge}-`, edge, size - 1],
      ['-150', size - 150, size - 1],
      ['5-99999999', 5, size - 1],
      ['-99999999', 0, size - 1],
    ]) {
      const { statusCode, headers, rawPayload } = await get({ range: `bytes=${range}`, 'if-range': etag });
      expect([
        statusCode,
        headers['content-range'],
        rawPayload.equals(bytes.subarray(start, end + 1)),
      ]).toEqual([206, `bytes ${start}-${end}/${size}`, true]);
    }
    for (const [headers, status] of [
      [{ range: `bytes=${size}-` }, 416],
      [{ range: 'bytes=-0' }, 416],
      [{ range: 'Bytes=0-1' }, 206],
      [{ range: `lines=${size}-` }, 200],
      [{ range: 'bytes=0-1,9-10' }, 200],
      [{ range: 'bytes=0-1', 'if-range': '"old"' }, 200],
      [{ 'if-none-match': `W/${etag}` }, 304],
      [{ 'if-none-match': '*' }, 304],
      [{ 'if-none-match': '"old"' }, 200],
      [{ 'if-match': `"old", ${etag}` }, 200],
      [{ 'if-match': `W/${etag}` }, 412],
    ]) {
      expect([headers, (await get(headers)).statusCode]).toEqual([headers, status]);
    }
    expect((await app.visitor.get('/', { 'if-none-match': '*' })).statusCode).toBe(304);
    const head = await app.visitor.send('HEAD', '/files/talk.mp4', undefined, { range: 'bytes=0-1' });
    expect(head.statusCode).toBe(200);
    expect([head.body, Number(head.headers['content-length'])]).toEqual(['', size]);
  });

  test('a file is replaced only on request, and no piece outlives its file or its upload', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    await app.addFile('a.txt', bytes);
    const upload = (text, replaces) => app.addFile('a.txt', Buffer.from(text), { isPublic: false, replaces });
    expect(await upload('refused')).toEqual({ isAdded: false, isPublic: true });
    expect(await upload('new', 'public')).toEqual({ isAdded: true, isPublic: true });
    expect((await app.visitor.get('/files/a.txt')).body).toBe('new');
    await operator.mutate('library.delete', { path: '/files/a.txt' });
    expect([
      (await app.visitor.get('/files/a.txt')).statusCode,
      (await app.sql('select position from file_piece')).length,
    ]).toEqual([404, 1]);
    app.wait(dayMs + 1);
    await app.services.files.prune();
    expect([
      await app.sql('select position from file_piece'),
      await app.sql('select id from stored_file'),
    ]).toEqual([[], []]);
  });

  test('the library says where each file and image is used, and deletes them', async () => {
    const app = await startApp(database);
    const operator = await app.operator();
    for (const name of ['a report.pdf', 'unused.pdf']) await app.addFile(name, Buffer.from('%PDF'));
    const { path } = await app.services.images.store(samplePng(1));
    await app.publishPage({ title: 'Work', content: `[Read](/files/a%20report.pdf) ![](${path})` });
    const status = await app.publish({ title: 'An edited post' });
    await app.services.editor.save(
      {
        ...status,
        fields: { ...post, content: '[Read](</files/a report.pdf>)' },
      },
      system,
    );
    await app.publishSection('publications', {
      publications: [{ title: 'A', kind: 'report', date: '2026-01-01', url: '/files/a report.pdf' }],
    });
    await app.publishSection('people', { people: [{ name: 'Sample Tester', photo: path }] });
    const list = async (kind) =>
      (await operator.query('library.list', { kind })).items.map((item) => [
        item.path,
        ...item.uses.map(({ label }) => label),
      ]);

    expect(await list('files')).toEqual([
      ['/files/a%20report.pdf', 'Publications (A)', 'Work', 'An edited post'],
      ['/files/unused.pdf'],
    ]);
    expect(await list('images')).toEqual([[path, 'People (Sample Tester)', 'Work']]);
    await operator.mutate('library.delete', { path });
    expect([await list('images'), (await app.stateOf('/about')).copy.people[0].photo]).toEqual([[], '']);
  });
});

test.each(['a.html', 'a.SVG', 'a.xml', 'a.js', 'a.pdf.html', 'constructor', 'a.__proto__'])(
  '%s is only ever a download',
  async (name) => {
    const app = await startApp('SQLite');
    await app.addFile(name, Buffer.from('<script>alert(1)</script>'));
    expect((await app.visitor.get(`/files/${name}`)).headers).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment',
      'content-security-policy': expect.stringContaining('sandbox'),
      'x-content-type-options': 'nosniff',
    });
  },
);

test('a reader who pauses gets every byte, and one whose file is deleted gets a broken connection', async () => {
  const app = await startApp('SQLite');
  const video = randomBytes(100 * filePieceBytes);
  await app.addFile('talk.mp4', video);
  const url = await app.server.listen({ host: '127.0.0.1', port: 0 });
  const start = async () => (await once(httpGet(`${url}/files/talk.mp4`, { agent: false }), 'response'))[0];
  const [first, second] = [await start(), await start()];
  await sleep(300);

  expect((await buffer(first)).equals(video)).toBe(true);
  await app.sql('delete from file_piece');
  await expect(buffer(second)).rejects.toThrow('aborted');
});

test.each(['Prüfung%20(1).pdf', 'Pr%C3%BCfung%20(1).pdf'])('a link to %s counts as a use', async (name) => {
  const app = await startApp('SQLite');
  await app.addFile('Prüfung (1).pdf', Buffer.from('%PDF'));
  await app.publishPage({ title: 'Work', content: `[Read](/files/${name})` });
  expect((await app.services.library.list({ kind: 'files' })).items).toMatchObject([
    { uses: [{ label: 'Work' }] },
  ]);
});

test('a bad name and a size past the limit are refused with their cause', async () => {
  const app = await startApp('SQLite');
  const operator = await app.operator();
  const finish = (changes) =>
    operator.mutate('library.finishUpload', { key, name: 'a.pdf', size: 1, ...changes });
  for (const name of ['../a', 'a/b', '.env', 'a\nb'])
    await expect(finish({ name })).rejects.toThrow('must not start with a dot');
  await expect(finish({ size: 100 * 2 ** 20 + 1 })).rejects.toThrow('at most 100 MB');
  await expect(finish({ size: 0 })).rejects.toThrow('empty');
  expect((await sendPiece(operator, 400)).json().message).toContain('at most 100 MB');
});
