import { answerWith } from '../../testing/fake-fetch';
import { describePasskeyError, signInWithPasskey } from './webauthn';

const options = {
  challenge: 'AAAA',
  rp: { id: 'localhost' },
  user: { id: 'AAAA', name: 'admin' },
  pubKeyCredParams: [{ type: 'public-key', alg: -7 }],
  authenticatorSelection: { userVerification: 'required' },
};

const bytes = new ArrayBuffer(1);
const credential = {
  id: 'AA',
  rawId: bytes,
  type: 'public-key',
  response: { clientDataJSON: bytes, attestationObject: bytes, authenticatorData: bytes, signature: bytes },
  getClientExtensionResults: () => ({}),
};

/** jsdom has no authenticator. The browser tests use Chromium's. */
function mockAuthenticator(outcome) {
  const prompt = async () => (outcome instanceof Error ? Promise.reject(outcome) : outcome);
  Object.assign(globalThis, { PublicKeyCredential: function PublicKeyCredential() {} });
  Object.assign(navigator, { credentials: { create: prompt, get: prompt } });
}

const failureOf = (hasCredentials) => signInWithPasskey(hasCredentials).catch(describePasskeyError);

test('a browser without WebAuthn is told so', async () => {
  Object.assign(globalThis, { PublicKeyCredential: undefined });
  expect(await failureOf(true)).toBe('WebAuthn is not supported in this browser');
});

test.each([
  [true, [], 'Failed to get authentication options'],
  [true, [{ body: options }], 'Failed to verify authentication'],
  [false, [], 'Failed to get registration options'],
  [false, [{ body: options }], 'Failed to verify registration'],
  [true, [{ status: 400, body: { shouldRegister: true } }], 'Failed to get registration options'],
])(
  'each step that fails without a reason has its own message, and names the cause',
  async (hasCredentials, before, message) => {
    mockAuthenticator(credential);
    answerWith(...before, { status: 502, body: 'Bad gateway' });
    expect(await failureOf(hasCredentials)).toBe(
      `${message}. The server could not be reached. Please try again.`,
    );
  },
);

test.each([
  ['NotAllowedError', /aborted/],
  ['InvalidStateError', /previously registered/],
  ['ConstraintError', /does not support/],
  ['SomeOtherError', /^Authentication failed$/],
])('the authenticator’s %s is explained', async (name, message) => {
  mockAuthenticator(Object.assign(new Error('from the browser'), { name }));
  answerWith({ body: options });
  expect(await failureOf(false)).toMatch(message);
});
