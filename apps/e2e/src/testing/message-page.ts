import { eventually, operatorTab } from './chromium';
import { Postern } from './postern';

const buyer = { name: 'Sample Buyer', email: 'buyer@example.com', message: 'Please test our API in March.' };

/** Starts a server with one inquiry, and opens its page. */
export async function openMessage(device = {}) {
  const postern = await Postern.serve();
  await postern.post('/api/contact', buyer);
  const page = await operatorTab(postern, device);
  await page.goto('/admin/inbox/1');
  const expectStored = (fields) =>
    eventually(async () => expect((await postern.messages()).at(-1)).toMatchObject(fields));
  await expectStored({ isRead: true });
  return { postern, page, expectStored };
}
