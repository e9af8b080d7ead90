import { parse } from 'csv-parse/sync';
import { system } from '../../../platform/actor';
import { enquiry, report } from '../../../testing/samples';
import { databases, startApp } from '../../../testing/test-app';

async function readExport(app, format) {
  let text = '';
  for await (const chunk of app.services.inbox.streamFile(format)) text += chunk;
  return text;
}

describe.each(databases)('on %s', (database) => {
  test('paging lists every message once, by its time, even if the clock was set back', async () => {
    const app = await startApp(database);
    for (let number = 1; number <= 120; number++) {
      app.wait(number === 100 ? -3_600_000 : 1000);
      const visitor = app.browser({ address: `10.0.0.${number}` });
      if (number % 3) await visitor.post('/api/contact', { ...enquiry, name: `Number ${number}` });
      else await visitor.post('/api/reports', { ...report, title: `Number ${number}` });
    }
    const operator = await app.operator();
    const names = [];
    let cursor = null;
    do {
      const page = await operator.query('inbox.list', { cursor });
      names.push(...page.messages.map((message) => message.name ?? message.title));
      cursor = page.nextCursor;
    } while (cursor);

    expect(names).toHaveLength(120);
    expect(new Set(names).size).toBe(120);
    expect([0, 98, 99, 119].map((index) => names[index])).toEqual(
      [99, 1, 120, 100].map((n) => `Number ${n}`),
    );
    const reports = await operator.query('inbox.list', { kind: 'report' });
    expect([reports.messages.length, reports.nextCursor]).toEqual([25, expect.objectContaining({ id: 27 })]);
  });

  test('both exports keep the text, and no CSV cell can run as a spreadsheet formula', async () => {
    const app = await startApp(database);
    const message = '<script>"quoted", 😀\nsecond line;=2+2';
    await app.visitor.post('/api/contact', {
      ...enquiry,
      company: '=1+1',
      phone: '+1 555',
      name: '@sum',
      message,
    });
    app.wait(1000);
    await app.visitor.post('/api/reports', report);

    expect(JSON.parse(await readExport(app, 'json'))).toMatchObject([
      { kind: 'report', ...report, status: 'pending' },
      { kind: 'enquiry', company: '=1+1', message },
    ]);
    expect(parse(await readExport(app, 'csv'), { bom: true, columns: true })).toMatchObject([
      { kind: 'report', title: report.title, isUrgent: 'false' },
      { kind: 'enquiry', company: "'=1+1", phone: "'+1 555", name: "'@sum", message },
    ]);
  });

  test('an export that spans more than one batch of 200 holds every message once, newest first', async () => {
    const app = await startApp(database);
    const ids = [];
    for (let count = 0; count < 201; count++) ids.push(await app.services.leads.add(enquiry, system));
    const messages = JSON.parse(await readExport(app, 'json'));
    expect(messages.map(({ id }) => id)).toEqual(ids.toReversed());
  });

  test('an empty inbox exports as an empty JSON list, or as a CSV header row', async () => {
    const app = await startApp(database);
    expect(JSON.parse(await readExport(app, 'json'))).toEqual([]);
    expect(parse(await readExport(app, 'csv'), { bom: true })).toEqual([
      expect.arrayContaining(['kind', 'message']),
    ]);
  });
});
