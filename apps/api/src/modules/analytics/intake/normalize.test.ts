import { detectDeviceType } from '@postern/contracts/device';
import { detectDevice, findOrigin, normalizePath } from './normalize';

const mac =
  'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/18.0 Safari/605.1.15';

test.each([
  ['tablet', mac, 5],
  ['desktop', mac, 0],
  ['desktop', 'Mozilla/5.0 (Windows NT 10.0; Win64; x64) Chrome/140.0.0.0 Safari/537.36', 10],
  ['tablet', 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X) Mobile/15E148 Safari/604.1', 5],
  ['tablet', 'Mozilla/5.0 (Linux; Android 14; SM-X710) Chrome/140.0.0.0 Safari/537.36', 5],
  ['mobile', 'Mozilla/5.0 (Linux; Android 14; K) Chrome/140.0.0.0 Mobile Safari/537.36', 5],
  ['mobile', 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Mobile/15E148 Safari/604.1', 5],
])('%s is the device of %s with %i touch points', (device, userAgent, touchPoints) => {
  expect(detectDevice({ deviceType: detectDeviceType(userAgent), touchPoints }, userAgent)).toBe(device);
});

test('a source is the same in any letter case', () => {
  expect(findOrigin({ path: '/', referrer: null, utm: { source: 'NewsLetter' } }, []).source).toBe(
    'newsletter',
  );
});

test.each([
  [
    'linkedin.com',
    [
      'https://www.linkedin.com/feed/',
      'https://lnkd.in/a',
      'android-app://com.linkedin.android/',
      'Linked-In',
    ],
  ],
  [
    'google.com',
    [
      'https://www.google.co.uk/',
      'https://google.de/',
      'android-app://com.google.android.googlequicksearchbox/',
      'google',
    ],
  ],
  ['mail.google.com', ['https://mail.google.com/', 'android-app://com.google.android.gm/', 'Gmail']],
  ['docs.google.com', ['https://docs.google.com/a']],
  ['search.yahoo.com', ['https://uk.search.yahoo.com/', 'https://search.yahoo.co.jp/']],
  ['x.com', ['https://t.co/a', 'https://mobile.twitter.com/', 'twitter']],
  ['chatgpt.com', ['https://chat.openai.com/', 'chatgpt.com', 'ChatGPT']],
  ['google.example.com', ['https://google.example.com/', 'www.google.example.com']],
  ['constructor', ['constructor']],
])('%s is the one name of %j', (name, spellings) => {
  for (const spelling of [name, ...spellings]) {
    const arrival = spelling.includes('://')
      ? { referrer: spelling }
      : { referrer: null, utm: { source: spelling } };
    expect(findOrigin({ path: '/', ...arrival }, []).source).toBe(name);
  }
});

test.each([
  ['/blog/渗透', ['/blog/%E6%B8%97%E9%80%8F', '/%62log/%e6%b8%97透/']],
  ['/café', ['/cafe%CC%81']],
  ['/a%2Fb%3F%25%00%E2%80%AE', ['/a%2fb%3f%25%00%e2%80%ae']],
  ['/%E9%', ['/%e9%']],
])('%s is the one path of %j', (path, spellings) => {
  for (const spelling of [path, ...spellings]) expect(normalizePath(spelling)).toBe(path);
});
