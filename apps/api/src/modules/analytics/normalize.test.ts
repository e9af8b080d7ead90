import { detectDeviceType } from '@postern/contracts/device';
import { detectDevice, findOrigin } from './normalize';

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
