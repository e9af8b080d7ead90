import { ordinaryUserAgent } from '@postern/tooling/testing/chromium';
import { runSql } from './databases.js';

/**
 * Builds SQL that turns the row number `n` into a pseudorandom number below `choices`.
 * As in real traffic, 0 is by far the most common result, and the highest numbers are rare.
 * @param {number} choices
 * @param {number} seed different seeds give independent results
 * @returns {string}
 */
function skewedChoiceSql(choices, seed) {
  const uniform = `((n * ${seed} % 1000003) * (n * ${seed} % 1000003) % 9973)`;
  return `(${uniform} * ${uniform} * ${uniform} * ${uniform} / ${9973n ** 4n / BigInt(choices)})`;
}

/**
 * Writes a year of raw views straight into the database.
 * There are 200 pages, 100 sources, 20 campaigns and 60 countries. Half of the visits have one view, and the rest four.
 * @param {import('./requests.js').Installation} postern
 * @param {number} count
 * @returns {void}
 */
export function writeViews(postern, count) {
  const isPostgres = !!postern.settings.DATABASE_URL;
  const visitCount = count / 2.5;
  const yearMs = 365 * 86_400_000;
  const epochMs = `(${Date.now() - yearMs - 3_600_000} + n * ${Math.floor(yearMs / visitCount)})`;
  const time = isPostgres ? `to_timestamp(${epochMs} / 1000)` : epochMs;
  const day = isPostgres
    ? `to_char(${time} at time zone 'UTC', 'YYYY-MM-DD')`
    : `date(${epochMs} / 1000, 'unixepoch')`;
  const numbers = `with recursive numbers (n) as (select cast(1 as bigint) union all select n + 1 from numbers where n < ${visitCount})`;
  const entry = `'/page-' || ${skewedChoiceSql(200, 7919)}`;
  runSql(
    postern,
    `${numbers} insert into visit (id, visitor, day, last_day, started_at, last_view_at, views, seconds, last_view_id, enquired,
        last_is_missing, entry, last_page, source, medium, campaign, country, device, browser)
      select n, substr(n * 2654435761 % 4294967291 || 'abcdef0123456789abcdef0123456789', 1, 32), ${day}, ${day}, ${time}, ${time},
        1 + 3 * (n % 2), 40 + 120 * (n % 2), 4 * n + 3 * (n % 2), false, false, ${entry}, '/', 'source-' || ${skewedChoiceSql(100, 104_729)}, '',
        case when n % 7 = 0 then 'campaign-' || ${skewedChoiceSql(20, 15_485)} else '' end, 'C' || ${skewedChoiceSql(60, 32_452)},
        'device-' || ${skewedChoiceSql(3, 49_979)}, 'browser-' || ${skewedChoiceSql(8, 67_867)} from numbers;
    insert into page_view (id, visit_id, mark, seconds, is_missing, timestamp, day, visitor, path, ip_address, device_type, user_agent)
      select n, id, 0, 40, n % 97 = 0, started_at, day, visitor, case when step = 0 then entry else '/page-' || ${skewedChoiceSql(200, 86_028)} end,
        '192.0.2.0', device, '${ordinaryUserAgent}'
      from (select visit.*, column1 as step, cast(4 * id + column1 as bigint) as n from visit cross join (values (0), (1), (2), (3)) as steps
        where column1 < views) as views order by n`,
  );
}

/**
 * @param {import('./requests.js').Installation} postern
 * @returns {Promise<void>}
 */
export async function buildRollups(postern) {
  const { code, stderr } = await postern.run('analytics rebuild');
  if (code !== 0) throw new Error(`The rebuild failed: ${stderr}`);
  // On PostgreSQL, `runSql` also updates the planner's statistics, which the new rollups need.
  runSql(postern, 'select 1');
}
