import { schema } from '../../app/schema';
import { system } from '../../platform/actor';
import { backedUp, backupsOf, interruptRestore, releaseBackupWith } from '../../testing/backups';
import { startFilledApp } from '../../testing/filled-app';
import { enquiry } from '../../testing/samples';
import { databases, startApp, testConfig } from '../../testing/test-app';

async function inquire(app, name) {
  await app.visitor.post('/api/contact', { ...enquiry, name, message: `A question from ${name}.` });
  return (await app.sql('select id from message where heading = ?', [name]))[0].id;
}

async function restoreElsewhere(database, file) {
  const config = testConfig(database);
  await backupsOf(config).restore(file, false);
  return startApp(database, {}, config);
}

/** Gives the id that the database itself gives out next, for each kept table that numbers its rows. */
async function takeNextIds({ db }) {
  const ids = {};
  // A day's statistics have its date as their id.
  for (const table of schema.keptTables.filter((name) => name !== 'visit_stat')) {
    const columns = await db.query(db.dialect.listColumnsSql(table));
    if (columns.some(({ name, type }) => name === 'id' && type !== 'text'))
      [ids[table]] = await db.write((tx) => db.dialect.idCounters.take(tx, table, 1));
  }
  return ids;
}

const plusOne = (ids) => Object.fromEntries(Object.entries(ids).map(([table, id]) => [table, id + 1]));

test.each(databases.flatMap((from) => databases.map((to) => [from, to])))(
  'from %s to %s, no table gives out an id again whose row is gone',
  async (from, to) => {
    const source = await startFilledApp(from);
    const mergedId = await inquire(source, 'Sample Twin');
    await source.services.merges.merge([1, mergedId], system);
    const taken = await takeNextIds(source);
    const target = await restoreElsewhere(to, await backedUp(source));
    expect(Object.keys(taken)).toEqual(expect.arrayContaining(['message', 'post', 'admin', 'page_view']));
    expect(await takeNextIds(target)).toEqual(plusOne(taken));
    expect(await inquire(target, 'Sample Newcomer')).toBe(taken.message + 2);
  },
);

describe.each(databases)('on %s', (database) => {
  test('a forced restore keeps the present counters, even if it has to be run again', async () => {
    const app = await startApp(database);
    const addRows = async (name) => {
      await app.browser({ address: `192.0.2.${name.length}` }).post('/api/pageview', { path: '/' });
      const [{ view }] = await app.sql('select max(id) as view from page_view');
      return [await inquire(app, name), (await app.publish({ slug: `post-${view}` })).id, view];
    };
    await addRows('First');
    const file = await backedUp(app);
    expect(await addRows('Second')).toEqual([2, 2, 2]);
    await interruptRestore(app.config, file);
    await backupsOf(app.config).restore(file, true);
    expect(await addRows('The third')).toEqual([3, 3, 3]);
  });

  test.each([
    ['merged', [['#40', 1]], 'Message #30', 41],
    ['deleted', [], 'Message #30', 31],
  ])('a backup of release 0.2.0 still shows which ids were %s', async (_, keys, detail, nextId) => {
    const file = releaseBackupWith('0.2.0', [
      // An earlier restore has given the merged id 2 to another client.
      { table: 'thread_key', columns: ['key', 'message_id'], rows: [['#2', 1], ...keys] },
      {
        table: 'activity',
        columns: ['id', 'date', 'action', 'detail', 'person_id'],
        rows: [[900, 0, 'Deleted a message', detail, 1]],
      },
    ]);
    const app = await restoreElsewhere(database, file);
    // The backup's one skipped mail moves to Other, and so is the first to get an id.
    expect(await app.sql("select id from message where kind = 'other'")).toEqual([{ id: nextId }]);
    expect(await inquire(app, 'Sample Newcomer')).toBe(nextId + 1);
    expect(await app.sql("select key from thread_key where key like '#%'")).toEqual(
      keys.map(([key]) => ({ key })),
    );
  });
});
