import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { parseAddress } from '../../../platform/client';
import { temporaryFolder } from '../../../testing/clean-up';
import { buildMmdb } from '../../../testing/mmdb';
import { startApp, testConfig } from '../../../testing/test-app';
import { countriesCheck } from '../analytics.doctor';
import { Countries } from './countries';

// The addresses are only looked up in files. Nothing is sent to them.
const lookUp = (file, addresses) => {
  const countries = new Countries(file);
  return addresses.map((address) => countries.lookUp(parseAddress(address)));
};

function save(content) {
  const file = join(temporaryFolder(), 'country.mmdb');
  writeFileSync(file, content);
  return file;
}

const examine = (GEOIP_FILE) => countriesCheck.run({ config: testConfig('SQLite', { GEOIP_FILE }) });

test('a private or reserved address has no country, and a public one has', () => {
  const addresses = [
    ...['192.168.1.20', '::ffff:192.168.1.20', '10.1.2.3', '172.16.0.9', '100.64.0.1', '127.0.0.1'],
    ...['192.0.2.1', '198.18.0.1', '203.0.113.57', '240.0.0.1', '::1', 'fd00::1', 'fe80::1', '2001:db8::1'],
  ];
  expect(lookUp(undefined, addresses)).toEqual(addresses.map(() => ''));
  expect(lookUp(undefined, ['73.1.2.3', '2003:e0::1'])).toEqual(['US', 'DE']);
});

test.each([
  ['MaxMind and DB-IP', { country: { iso_code: 'NZ' }, registered_country: { iso_code: 'US' } }],
  ['MaxMind, for a network of unknown place', { registered_country: { iso_code: 'NZ' } }],
  ['ip-location-db', { country_code: 'NZ' }],
  ['IPinfo Lite', { country: 'New Zealand', country_code: 'NZ' }],
  ['IPinfo', { country: 'NZ', country_name: 'New Zealand' }],
])('a file in the layout of %s is read', (_, record) => {
  expect(lookUp(save(buildMmdb(73, record)), ['73.1.2.3'])).toEqual(['NZ']);
});

test('a file of IPv4 alone gives an IPv6 address no country', () => {
  const file = save(buildMmdb(0x20, { country_code: 'NZ' }, 4));
  expect(lookUp(file, ['32.1.2.3', '2003:e0::1'])).toEqual(['NZ', '']);
});

test('GEOIP_FILE replaces the shipped data, and doctor gives its date', async () => {
  const GEOIP_FILE = save(buildMmdb(73, { country_code: 'NZ' }));
  const app = await startApp('SQLite', { GEOIP_FILE });
  for (const address of ['73.1.2.3', '98.1.2.3'])
    await app.browser({ address }).post('/api/pageview', { path: '/' });
  expect(await app.sql('select country from visit order by id')).toEqual([
    { country: 'NZ' },
    { country: '' },
  ]);
  expect(examine(GEOIP_FILE)).toEqual({
    level: 'ok',
    message: 'GEOIP_FILE is Sample-Country of 2026-03-01.',
  });
});

const whole = buildMmdb(73, { country_code: 'NZ' });

test.each([
  ['missing', undefined, 'cannot be read (ENOENT)'],
  ['empty', '', 'not a whole MMDB file'],
  ['a CSV', '73.0.0.0,73.255.255.255,US\n', 'not a whole MMDB file'],
  ['still packed', gzipSync(whole), 'unpack it'],
  ['cut short', whole.subarray(0, 300), 'not a whole MMDB file'],
  ['of networks', buildMmdb(73, { autonomous_system_number: 64_496 }), 'has no countries'],
])('a file that is %s is refused at start and by doctor', (_, content, cause) => {
  const file = content === undefined ? join(temporaryFolder(), 'none.mmdb') : save(content);
  expect(() => new Countries(file)).toThrow(cause);
  expect(examine(file)).toEqual({ level: 'failure', message: expect.stringContaining(`GEOIP_FILE ${file}`) });
});
