/** Tests send this user agent, because the site counts headless Chromium's own as a bot. */
export const ordinaryUserAgent =
  'Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/140.0.0.0 Safari/537.36';

export const chromiumArgs = ['--disable-gpu', '--disable-quic'];
