import { answerWith } from '../testing/fake-fetch';
import { getConsent, rememberFirstVisit, setConsent } from './consent';
import { watchPage } from './page-views';

let fetch;
let stop = () => undefined;

function setVisibility(state) {
  Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
  document.dispatchEvent(new Event('visibilitychange'));
}

const sent = () => fetch.mock.calls.map(([, { body }]) => JSON.parse(body));

beforeEach(() => {
  jest.useFakeTimers();
  Object.defineProperty(performance, 'timeOrigin', { value: Date.now(), configurable: true });
  performance.getEntriesByType = () => [];
  fetch = answerWith({});
  Object.assign(navigator, { sendBeacon: jest.fn(), globalPrivacyControl: undefined });
  setVisibility('visible');
});

afterEach(() => stop());

test('a view is sent one second after the route changed', () => {
  stop = watchPage('/about');
  jest.advanceTimersByTime(999);
  expect(sent()).toEqual([]);
  jest.advanceTimersByTime(1);
  expect(sent()).toMatchObject([
    {
      path: '/about',
      userAgent: navigator.userAgent,
      referrer: null,
      deviceType: 'desktop',
      ipAddress: null,
    },
  ]);
});

test('a page in a background tab is counted once, when it is seen', () => {
  setVisibility('hidden');
  stop = watchPage('/');
  jest.advanceTimersByTime(60_000);
  expect(sent()).toHaveLength(0);
  for (const state of ['visible', 'hidden', 'visible']) {
    setVisibility(state);
    jest.advanceTimersByTime(1000);
  }
  expect(sent()).toHaveLength(1);
});

test('a page counts again when it is restored, or is shown after its visit has ended', () => {
  stop = watchPage('/');
  const comeBack = (afterMs, isRestored) => {
    jest.advanceTimersByTime(1000);
    setVisibility('hidden');
    jest.advanceTimersByTime(afterMs);
    setVisibility('visible');
    if (isRestored) dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));
    jest.advanceTimersByTime(1000);
    return sent().length;
  };
  expect([comeBack(60_000), comeBack(1000, true), comeBack(1_800_000), comeBack(1_800_000, true)]).toEqual([
    1, 2, 3, 4,
  ]);
});

test('leaving reports only the time that the page was visible', () => {
  const blob = jest.spyOn(globalThis, 'Blob').mockImplementation((parts) => ({ parts }));
  stop = watchPage('/why');
  for (const state of ['hidden', 'visible', 'hidden']) {
    jest.advanceTimersByTime(180_000);
    setVisibility(state);
  }
  expect(navigator.sendBeacon).toHaveBeenCalledTimes(2);
  expect(JSON.parse(blob.mock.lastCall[0][0])).toEqual({
    path: '/why',
    userAgent: navigator.userAgent,
    visibleSeconds: 360,
  });
});

test.each([
  ['unset', false, 1],
  ['unset', true, 0],
  ['rejected', false, 0],
  ['accepted', true, 1],
])(
  'with consent %s and Global Privacy Control %s, %i views are sent',
  (choice, globalPrivacyControl, count) => {
    Object.assign(navigator, { globalPrivacyControl });
    stop = watchPage('/');
    setConsent(choice);
    jest.advanceTimersByTime(1000);
    setVisibility('hidden');
    expect([sent().length, navigator.sendBeacon.mock.calls.length]).toEqual([count, count]);
  },
);

test('a reload with no source is not taken for a first visit', () => {
  performance.getEntriesByType = () => [{ type: 'reload' }];
  setConsent('accepted');
  expect([rememberFirstVisit(), localStorage.getItem('first-visit')]).toEqual([undefined, null]);
});

test('the first visit is stored only with consent, for 90 days, and goes with the choice', () => {
  expect([rememberFirstVisit(), localStorage.length]).toMatchObject([{ path: '/', secondsAgo: 0 }, 0]);
  setConsent('accepted');
  const stored = JSON.parse(localStorage.getItem('first-visit'));
  localStorage.setItem(
    'first-visit',
    JSON.stringify({ ...stored, arrival: { path: '/earlier', referrer: null } }),
  );

  jest.advanceTimersByTime(90 * 24 * 3_600_000 - 1);
  expect(rememberFirstVisit().path).toBe('/earlier');
  jest.advanceTimersByTime(1);
  expect(rememberFirstVisit().path).toBe('/');
  setConsent('unset');
  expect(localStorage).toHaveLength(0);
});

test('a rejection holds in a browser that forbids storage', () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('denied');
  });
  setConsent('rejected');
  expect(getConsent()).toBe('rejected');
});
