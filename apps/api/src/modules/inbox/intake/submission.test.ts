import fc from 'fast-check';
import { system } from '../../../platform/actor';
import { enquiry, report } from '../../../testing/samples';
import { databases, minutes, startApp } from '../../../testing/test-app';

describe.each(databases)('on %s', (database) => {
  test('an enquiry is committed, as typed and trimmed, before the response is sent', async () => {
    const app = await startApp(database);
    const typed = {
      name: '李明',
      email: " Pat.O'Neil+rfp@Example.CO.UK ",
      company: '',
      phone: '+1 (555) 010-0199 x12',
      service: 'api-penetration-testing',
      message: '<script>alert("x")</script> it\'s 😀\nline two',
    };
    const response = await app.visitor.post('/api/contact', typed);

    expect(await app.sql('select heading as name from message')).toEqual([{ name: '李明' }]);
    expect(response.statusCode).toBe(200);
    expect(response.json()).toEqual({ success: true, message: expect.any(String) });
    expect(response.headers['set-cookie']).toBeUndefined();
    expect(await app.messages()).toMatchObject([{ ...typed, email: typed.email.trim(), company: null }]);
  });

  test('a report gets its id, date and status from the server', async () => {
    const app = await startApp(database);
    const sent = { ...report, isUrgent: true, id: 99, date: '2001-01-01', status: 'resolved' };
    const response = await app.visitor.post('/api/reports', sent);

    const stored = { ...report, isUrgent: true, id: 1, date: '2026-03-10T12:00:00.000Z', status: 'pending' };
    expect([response.statusCode, response.json()]).toEqual([
      201,
      { ...stored, caseUrl: expect.stringMatching(/^http:\/\/localhost:3000\/case\/\w{58}$/) },
    ]);
    expect(await app.messages()).toMatchObject([{ kind: 'report', ...stored }]);
  });

  test('any text comes back unchanged', async () => {
    const app = await startApp(database);
    const sqlSyntax = fc.constantFrom(
      '?',
      '??',
      '\\?',
      '\\',
      "'",
      '"',
      '$1',
      ':a',
      '%',
      '\r\n',
      ' returning ',
      '--',
    );
    const piece = fc.oneof(sqlSyntax, fc.string({ unit: 'binary', maxLength: 4 }));
    let client = 0;
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
        const message = `Message: ${pieces.join('').replaceAll('\0', '')}.`;
        await app.browser({ address: `10.0.${++client}.1` }).post('/api/contact', { ...enquiry, message });
        expect((await app.services.inbox.list({}, system)).messages[0].message).toBe(message);
      }),
      { seed: 7, numRuns: 80 },
    );
  });

  test('a form sent again is stored once, and a corrected one is new', async () => {
    const app = await startApp(database);
    const send = (path, body) => app.visitor.post(path, body, { 'idempotency-key': 'one-key' });

    for (const { path, body, corrected } of [
      { path: '/api/contact', body: enquiry, corrected: { ...enquiry, email: 'right@example.com' } },
      { path: '/api/reports', body: report, corrected: { ...report, isUrgent: true } },
    ]) {
      const answers = await Promise.all([send(path, body), send(path, body), send(path, body)]);
      // Only a report's private link differs.
      const texts = answers.map((answer) => `${answer.statusCode} ${answer.body.replace(/case\/\w+/, '')}`);
      expect(new Set(texts).size).toBe(1);
      await send(path, corrected);
    }
    expect(await app.messages()).toHaveLength(4);
  });

  test('without an idempotency key, the same text twice is two messages', async () => {
    const app = await startApp(database);
    await app.visitor.post('/api/contact', enquiry);
    await app.visitor.post('/api/contact', enquiry);
    expect(await app.messages()).toHaveLength(2);
  });

  describe('the limit of 20 in 10 minutes', () => {
    const statuses = (responses) => responses.map(({ statusCode }) => statusCode);
    const flood = (browser, count) =>
      Promise.all(Array.from({ length: count }, () => browser.post('/api/contact', enquiry)));

    test('holds for parallel requests, covers both forms, ignores invalid submissions, and ends with its window', async () => {
      const app = await startApp(database);
      for (let count = 0; count < 25; count++)
        await app.visitor.post('/api/contact', { ...enquiry, name: '' });
      expect(statuses(await flood(app.visitor, 26)).filter((status) => status === 200)).toHaveLength(20);

      app.wait(minutes(4));
      const refused = await app.visitor.post('/api/reports', report);
      expect([refused.statusCode, refused.headers['retry-after']]).toEqual([429, '360']);
      expect(refused.json().message).toContain('20 in 10 minutes');
      expect(await app.messages()).toHaveLength(20);

      app.wait(minutes(6));
      expect(statuses(await flood(app.visitor, 20))).toEqual(Array(20).fill(200));
    });

    test('tells apart two clients behind a trusted proxy, and counts an IPv6 /64 as one', async () => {
      const app = await startApp(database, { TRUST_PROXY: 'loopback' });
      const clientFrom = (address) =>
        app.browser({ address: '127.0.0.1', headers: { 'x-forwarded-for': address } });
      await flood(clientFrom('2001:db8:0:1::1'), 20);

      expect(statuses(await flood(clientFrom('2001:db8:0:1:ffff::2'), 1))).toEqual([429]);
      expect(statuses(await flood(clientFrom('198.51.100.1, 2001:db8:0:1::1'), 1))).toEqual([429]);
      expect(statuses(await flood(clientFrom('2001:db8:0:2::1'), 1))).toEqual([200]);
      expect(statuses(await flood(clientFrom('not an address'), 1))).toEqual([200]);
    });

    test('ignores X-Forwarded-For from a proxy that is not trusted', async () => {
      const app = await startApp(database);
      await flood(app.visitor, 20);
      const response = await app.visitor.post('/api/contact', enquiry, { 'x-forwarded-for': '198.51.100.1' });
      expect(response.statusCode).toBe(429);
    });
  });

  describe("an enquiry's origin", () => {
    const arrival = {
      path: '/blog/?x=1',
      referrer: 'https://www.search.example/?q=x',
      utm: { campaign: 'spring' },
    };

    test('is copied from the current visit only when the form asks', async () => {
      const app = await startApp(database);
      await app.visitor.post('/api/pageview', arrival);
      await app.visitor.post('/api/contact', enquiry);
      await app.visitor.post('/api/contact', { ...enquiry, attribution: {} });
      app.wait(minutes(30));
      await app.visitor.post('/api/contact', { ...enquiry, attribution: {} });

      const unknown = { source: null, campaign: null, landingPage: null };
      const known = { source: 'search.example', campaign: 'spring', landingPage: '/blog' };
      expect(await app.messages()).toMatchObject([unknown, known, unknown]);
    });

    test('is the remembered first visit when there is one', async () => {
      const app = await startApp(database);
      await app.visitor.post('/api/pageview', arrival);
      const firstVisit = { path: '/why', referrer: null, utm: { source: 'newsletter' } };
      await app.visitor.post('/api/contact', { ...enquiry, attribution: { firstVisit } });
      expect(await app.messages()).toMatchObject([
        { source: 'newsletter', campaign: null, landingPage: '/why' },
      ]);
    });
  });
});
