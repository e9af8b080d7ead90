import { samplePng, writeFiles } from '@postern/blog-import/testing/sample-files';
import sharp from 'sharp';
import { temporaryFolder } from '../../testing/clean-up';
import { post } from '../../testing/samples';
import { databases, startApp } from '../../testing/test-app';

const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: '#b4380f' } });
const upload = (browser, bytes) =>
  browser.post('/api/images', bytes, { 'content-type': 'application/octet-stream' });

describe.each(databases)('on %s', (database) => {
  test('a photograph is turned upright, made smaller, stripped, and shown with its size', async () => {
    const app = await startApp(database);
    const photo = await picture(2000, 3000)
      .withExif({ IFD0: { Artist: 'Sample Camera' } })
      .withMetadata({ orientation: 6 })
      .jpeg()
      .toBuffer();
    expect(photo.includes('Sample Camera')).toBe(true);
    const operator = await app.operator();
    const image = (await upload(operator, photo)).json();
    expect(image).toMatchObject({ width: 1440, height: 960 });

    const { rawPayload, headers } = await app.visitor.get(image.path);
    expect(headers).toMatchObject({
      'content-type': 'image/webp',
      'cache-control': expect.stringContaining('immutable'),
    });
    const { width, exif, icc } = await sharp(rawPayload).metadata();
    expect([width, exif, icc]).toEqual([1440, undefined, undefined]);
    expect((await upload(operator, rawPayload)).json()).toEqual(image);
    expect((await upload(operator, Buffer.concat([rawPayload, Buffer.from('hidden')]))).json().path).not.toBe(
      image.path,
    );
    expect(await operator.mutate('posts.render', { content: `![A view](${image.path})` })).toEqual([
      ['p', {}, ['img', { src: image.path, alt: 'A view', loading: 'lazy', width: '1440', height: '960' }]],
    ]);
  });

  test('an image is deleted with the last post that uses it', async () => {
    const app = await startApp(database);
    const { path } = await app.services.images.store(samplePng(1));
    const content = `${post.content} ![](${path})`;
    const statuses = [];
    for (const { id } of [await app.publish({ content }), await app.publish({ content, slug: 'other' })]) {
      await app.services.editor.delete(id);
      statuses.push((await app.visitor.get(path)).statusCode);
    }
    expect(statuses).toEqual([200, 404]);
  });
});

test('what is too large or no image is refused with its cause, and an SVG keeps no script', async () => {
  const operator = await (await startApp('SQLite')).operator();
  const svg = (size) =>
    Buffer.from(
      `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"><script>alert(1)</script></svg>`,
    );
  const jpeg = await picture(400, 400).jpeg().toBuffer();
  for (const [bytes, status, words] of [
    [Buffer.alloc(20 * 2 ** 20 + 1), 413, '20 MB'],
    [svg(7072), 413, '50 megapixels'],
    [Buffer.from('%PDF-1.7'), 400, 'no PNG'],
    [Buffer.alloc(0), 400, 'no PNG'],
    [jpeg.subarray(0, jpeg.length / 2), 400, 'damaged'],
  ]) {
    const response = await upload(operator, bytes);
    expect([response.statusCode, response.json().message]).toEqual([status, expect.stringContaining(words)]);
  }
  const { rawPayload } = await operator.get((await upload(operator, svg(10))).json().path);
  expect([rawPayload.toString('latin1', 8, 12), rawPayload.includes('script')]).toEqual(['WEBP', false]);
});

test('an SVG whose words are HTML is refused, and one with an empty foreignObject is not', async () => {
  const operator = await (await startApp('SQLite')).operator();
  const uploadWith = (html) =>
    upload(
      operator,
      Buffer.from(`<!DOCTYPE svg [<!ENTITY html "http://www.w3.org/1999/xhtml">]>
        <svg xmlns="http://www.w3.org/2000/svg" width="90" height="30"><title>Sample</title>
        <foreignObject width="90" height="30"><div xmlns="&html;"> ${html} </div></foreignObject><desc>Sample</desc></svg>`),
    );
  const refused = await uploadWith('<b>Login</b>');
  expect([refused.statusCode, refused.body]).toEqual([
    400,
    expect.stringMatching(/foreignObject.*Export it as a PNG/),
  ]);
  expect((await uploadWith('<br/>')).statusCode).toBe(201);
});

test('an SVG cannot pull in a file', async () => {
  const operator = await (await startApp('SQLite')).operator();
  const shape = '<rect xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const folder = writeFiles(temporaryFolder(), {
    'shape.xml': shape,
    'private.png': await picture(9, 9).png().toBuffer(),
  });
  const drawn = async (inside) => {
    const svg = `<!DOCTYPE svg [<!ENTITY file SYSTEM "file://${folder}/shape.xml">]>
      <svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${inside}</svg>`;
    return (await upload(operator, Buffer.from(svg))).json().path;
  };
  const blank = await drawn('');
  expect([blank, await drawn(shape)]).toEqual([expect.any(String), expect.not.stringContaining(blank)]);
  expect(await drawn(`<image href="file://${folder}/private.png" width="9" height="9"/>`)).toBe(blank);
  expect([blank, undefined]).toContain(await drawn('&file;'));
});

test('an animation keeps moving past 50 megapixels in all, and is refused past 1,000', async () => {
  const { images } = (await startApp('SQLite')).services;
  // Each frame of this GIF draws one pixel, in turns black and white, on a screen of 1280 by 720.
  const gif = (frames) => {
    const frame = (at) => `21f90404050000002c0000000001000100000202${at % 2 ? '4c' : '44'}0100`;
    const body = Array.from({ length: frames }, (_, at) => frame(at)).join('');
    return Buffer.from(`4749463839610005d002800000000000ffffff${body}3b`, 'hex');
  };
  const { bytes, width, height } = await images.convert(gif(56));
  expect([width, height, (await sharp(bytes).metadata()).pages]).toEqual([1280, 720, 56]);
  await expect(images.convert(gif(1086))).rejects.toThrow('1,000 megapixels');
});
