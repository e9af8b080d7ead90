import fc from 'fast-check';
import { openSearchIndex } from '../../modules/inbox/store/search-index';
import { insertMessage } from '../../modules/inbox/message/store-message';
import { system } from '../../platform/actor';
import { enquiry, report } from '../../testing/samples';
import { databases, startApp } from '../../testing/test-app';
import { buildBlock, searchBlock } from './block';
import { parseSearch } from './words';

const layout = { idsPerBlock: 128, partCount: 64 };

async function finds(search, text) {
  const parts = await buildBlock([{ id: 0, text }], layout);
  return searchBlock(parts, parseSearch(search), layout).length > 0;
}

test.each([
  ['lukasz', 'Łukasz'],
  ['Łuk', 'Lukasz'],
  ['strasse', 'Straße'],
  ['straße', 'STRASSE'],
  ['STRASSE', 'STRAẞE'],
  ['soren aero', 'Søren Ærø'],
  ['dorde yildiz thor', 'Đorđe Yıldız Þór'],
  ['ΟΔΟΣ', 'οδοστρωτήρας'],
  ['wifi', 'Wi-Fi'],
  ['wifi', 'non‑Wi‑Fi'],
  ['wi-fi', 'WiFi'],
  ['wi fi', 'Wi-Fi'],
  ['obrien', 'O’Brien'],
  ["o'brien", 'OBrien'],
  ['hawaii', 'Hawaiʻi'],
  ['nodejs att tcpip usa', 'Node.js, AT&T, TCP/IP, U.S.A.'],
  ['firewall', 'fire\u00ADwall'],
  ['w', 'wall'],
])('%s finds %s', async (search, text) => {
  expect(await finds(search, text)).toBe(true);
});

test.each([
  ['wifi', 'wi fi'],
  ['all', 'wall'],
  ['wi-fi', 'wifely'],
  ['pat@a-long-sample-name.example.com', 'pat@alongsamplenameexample.org'],
])('%s does not find %s', async (search, text) => {
  expect(await finds(search, text)).toBe(false);
});

test('a word is found wherever it stands in a long text', async () => {
  for (const filler of [' ', '+']) {
    for (const length of [4995, 5495])
      expect(await finds('firewall', `${filler.repeat(length)}firewall`)).toBe(true);
  }
});

/** Splits text as release 0.1.0 did. Its search found a text if each of its words began one of the text's. */
function splitAsFirstRelease(text) {
  const folded = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  const spaced = folded.replace(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]/gu, ' $& ');
  return (spaced.match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => Array.from(word).slice(0, 16));
}

test('what release 0.1.0 found is still found', async () => {
  const unit = fc.oneof(
    fc.constantFrom(..."abcßłΣİ19 -.'@李한𐐀ﬁ½"),
    fc.string({ unit: 'grapheme', maxLength: 1 }),
  );
  for (const text of fc.sample(fc.string({ unit, size: 'medium' }), { seed: 11, numRuns: 100 })) {
    const parts = await buildBlock([{ id: 5, text }], layout);
    const prefixes = splitAsFirstRelease(text).flatMap((word) =>
      word.map((_, index) => word.slice(0, index + 1).join('')),
    );
    const missed = prefixes.filter((prefix) => searchBlock(parts, parseSearch(prefix), layout)[0] !== 5);
    expect([text, missed]).toEqual([text, []]);
  }
});

describe.each(databases)('on %s', (database) => {
  const message = { kind: 'enquiry', status: 'new', heading: 'Sample', date: new Date(0) };

  test('the inbox and the blog find Łukasz, Straße and Wi-Fi by their plain spellings', async () => {
    const { visitor, services, publish } = await startApp(database);
    const text = 'Łukasz tests the Wi-Fi in our Straße, as he does in each sample of this length.';
    await visitor.post('/api/contact', { ...enquiry, message: text });
    await publish({ content: text });
    const search = 'lukasz strasse wifi';
    expect((await services.inbox.list({ search }, system)).messages).toHaveLength(1);
    expect(await visitor.read(`/api/posts?q=${encodeURIComponent(search)}`)).toHaveLength(1);
  });

  test('the pages of a search hold each match once, across blocks and with a filter', async () => {
    const { db, services } = await startApp(database);
    const rows = Array.from({ length: 120 }, (_, index) => ({
      ...message,
      id: 6000 - index * 47,
      body: `${index % 2 ? 'cloud' : 'club'} ${index % 3 ? 'audit' : 'retest'}`,
      spamReason: index % 5 ? null : 'A sample reason.',
    }));
    await db.write(async (tx) => {
      for (const row of rows) await insertMessage(db, tx, row);
    });
    for (const [query, isWanted] of [
      [{ search: 'cloud aud' }, ({ body }) => body === 'cloud audit'],
      [{ search: 'c', folder: 'open' }, ({ spamReason }) => !spamReason],
    ]) {
      const ids = [];
      let cursor;
      do {
        const page = await services.inbox.list({ ...query, cursor }, system);
        ids.push(...page.messages.map(({ id }) => id));
        cursor = page.nextCursor;
      } while (cursor);
      expect(ids).toEqual(rows.filter(isWanted).map(({ id }) => id));
    }
  });

  test('a search that goes on from an id does not wait for the blocks above it', async () => {
    const { db, services, sql } = await startApp(database);
    await db.write(async (tx) => {
      for (const id of [1, 200, 300]) await insertMessage(db, tx, { ...message, id, body: 'cloud' });
    });
    const matching = { filters: { search: 'cloud' }, belowId: 201 };
    expect(await services.inbox.findMatchingIds(matching, 10, system)).toEqual([200, 1]);
    expect(await sql('select block from message_search_queue')).toEqual([{ block: 2 }]);
  });

  test('only a change to a message’s text touches the index', async () => {
    const { visitor, services, sql } = await startApp(database);
    const { inbox, triage } = services;
    const count = async (search) => (await inbox.list({ search }, system)).messages.length;
    await visitor.post('/api/contact', enquiry);
    await inbox.indexer.catchUp();
    await triage.change({ id: 1, isRead: true, status: 'lost' }, system);
    expect(await sql('select block from message_search_queue')).toEqual([]);
    await triage.change({ id: 1, lostReason: 'Budget' }, system);
    expect(await count('budget')).toBe(1);
    await triage.change({ id: 1, status: 'new' }, system);
    expect(await count('budget')).toBe(0);
  });

  test('a build stores no word of a message that was deleted meanwhile, and forgets none that arrived', async () => {
    const { db, visitor, services, sql } = await startApp(database);
    const buildDuring = (change) =>
      openSearchIndex(db).rebuild(0, async () => {
        await change();
        return [{ id: 1, text: 'zyxwv' }];
      });
    await visitor.post('/api/contact', enquiry);
    await buildDuring(() => services.privacy.deleteMessage(1, system));
    expect(await sql('select terms from message_search')).toEqual([]);
    await buildDuring(() => visitor.post('/api/contact', { ...enquiry, name: 'Latecomer' }));
    expect((await services.inbox.list({ search: 'latecomer' }, system)).messages).toHaveLength(1);
  });

  test('odd text is stored, indexed and searched for without an error', async () => {
    const { browser, services } = await startApp(database);
    const distinctHan = Array.from({ length: 19_000 }, (_, index) =>
      String.fromCodePoint(0x4e00 + index),
    ).join('');
    const texts = [
      'ﷺ'.repeat(5000),
      'a-'.repeat(2500),
      `z${'\u0301'.repeat(4000)}`,
      'x ? \\? $1 \'" %_ : 😀',
      distinctHan,
    ];
    for (const [index, text] of texts.entries()) {
      const fields = { ...report, description: `${text} and a few more words` };
      const response = await browser({ address: `192.0.2.${index}` }).post('/api/reports', fields);
      const { messages } = await services.inbox.list({ search: text.slice(0, 254) }, system);
      expect([index, response.statusCode, messages[0]?.id]).toEqual([index, 201, index + 1]);
    }
  });
});
