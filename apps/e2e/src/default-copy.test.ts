// These tests hold only for the copy that Postern ships with, so they run only with CHECK_DEFAULT_COPY=1.
import { newTab, phone } from './testing/chromium';
import { metaByPath } from './testing/copy';
import { Postern } from './testing/postern';

test('on a phone, each sales page has a way to the contact form on its first screen', async () => {
  const page = await newTab(await Postern.serve(), phone);
  for (const path of ['/', '/services', '/about', '/why', '/pentest-as-a-service', '/sample-report']) {
    await page.goto(path);
    const { y, height } = await page.locator('main a[href^="/contact"]').first().boundingBox();
    expect([path, y + height < phone.viewport.height]).toEqual([path, true]);
  }
});

test('no two pages share a title or a description', () => {
  const texts = Object.values(metaByPath).flatMap(({ title, description }) => [title, description]);
  expect([...new Set(texts)]).toEqual(texts);
});
