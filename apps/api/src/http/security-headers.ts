export type Headers = Readonly<Record<string, string>>;

const policy = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': "'self'",
  'img-src': "'self'",
  'media-src': "'self'",
  'font-src': "'self'",
  'connect-src': "'self'",
  'form-action': "'self'",
  'base-uri': "'none'",
  'frame-ancestors': "'none'",
  'require-trusted-types-for': "'script'",
};

function serialize(directives: typeof policy): string {
  return Object.entries(directives)
    .map((directive) => directive.join(' '))
    .join('; ');
}

const unusedFeatures = ['camera', 'microphone', 'geolocation', 'payment', 'usb', 'display-capture'];

/** Gives the headers that are sent with every answer. */
export function securityHeaders(secure: boolean): Headers {
  return {
    'content-security-policy': serialize(policy),
    // The firm's subdomains are not ours to lock to HTTPS, so the policy names this host alone.
    ...(secure && { 'strict-transport-security': 'max-age=63072000' }),
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    // With no-referrer, browsers would blank the Origin header of our own forms.
    'referrer-policy': 'same-origin',
    'permissions-policy': unusedFeatures.map((feature) => `${feature}=()`).join(', '),
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
    'cross-origin-resource-policy': 'same-origin',
  };
}

/** The admin's content security policy also allows data URLs, because the login page's QR code is one. */
export const adminPolicy = serialize({ ...policy, 'img-src': "'self' data:" });
