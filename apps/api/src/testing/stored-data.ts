import { decryptText } from '@postern/contracts/age';
import { system } from '../platform/actor';

/** Reads everything that the operator and visitors can see, as plain data that a test can compare. */
export async function readStoredData({ services, visitor, messages }) {
  const { account, activity, blog, dashboard, deliveryLog, editor, images, inbox, pipeline } = services;
  const year = { range: '12m', filters: {} };
  const posts = await visitor.read('/api/posts');
  const { passkeys, recovery } = await account.getOverview({ id: 1 }, '');
  const data = {
    messages: await messages(),
    found: (await inbox.list({ search: '李 sample note' }, system)).messages.map(({ id }) => id),
    deliveries: (await deliveryLog.list({})).deliveries,
    posts,
    tagged: (await blog.list({ tag: 'web', q: 'long' })).total,
    drafts: (await editor.list({ state: 'draft' })).posts,
    revisions: await editor.revisions(1),
    redirect: await blog.findRedirect('/blog/old'),
    feedId: /urn:uuid:[\w-]+/.exec((await visitor.get('/feed.xml')).body)[0],
    image: (await images.bytes(/\/media\/(\w+)/.exec(posts[0].content)[1])).toString('base64'),
    traffic: await dashboard.overview(year),
    rawTraffic: (await dashboard.overview({ ...year, fromRaw: true })).totals,
    days: await dashboard.dailyStats(),
    views: await dashboard.recentViews(),
    pipeline: await pipeline.funnel(year, 10),
    account: { passkeys, recovery },
    activity: (await activity.list(system)).entries,
  };
  return JSON.parse(JSON.stringify(data));
}

/** Reads what the owner added to the site, and opens a sealed report with the firm's key and with its link. */
export async function readStoredSite({ services, visitor, messages, stateOf }, key, casePath) {
  const [sealed] = (await messages()).filter(({ isSealed }) => isSealed);
  const { status, messages: caseMessages } = (await stateOf(casePath)).case;
  const { id, isOn, expiresOn } = (await services.claims.list()).find((claim) => claim.id === 'soc2');
  return {
    headline: (await stateOf('/')).copy.hero.headline,
    claim: { id, isOn, expiresOn },
    page: (await stateOf('/pricing')).article.title,
    file: (await visitor.get('/files/sample.pdf')).rawPayload.toString('hex'),
    redirect: (await visitor.get('/old')).headers.location,
    description: await decryptText(sealed.description, [key]),
    case: { status, messages: caseMessages },
    caseFile: (await visitor.get(caseMessages.at(-1).files[0].path)).body,
  };
}

/** Opens a room with its link, and with the firm's key. */
export async function readStoredRoom({ services, visitor, sql, stateOf }, key, path) {
  const { dealName, closesOn, items } = (await stateOf(path)).room;
  const [{ message_id: id }] = await sql('select message_id from room');
  const sealed = (await services.rooms.describe(id, system)).open.items;
  const file = await visitor.get(`${path}/files/${items.find(({ size }) => size).id}`);
  return {
    dealName,
    closesOn,
    items,
    file: file.rawPayload.toString('hex'),
    texts: await Promise.all(sealed.map(({ text }) => decryptText(text, [key]))),
  };
}
