import { errorCode } from '../../platform/errors';

/** OpenSSL reports one of these when a server answers a TLS handshake in plain text. */
const notTlsPattern = /wrong version number|packet length too long|record layer failure/i;

/** Turns an error from nodemailer into a message that tells the operator what failed and which setting to check. */
export function explainMailError(error: unknown, { protocol, host, port }: URL): string {
  const { message = '', response = '' } = error as { message?: string; response?: string };
  const serverReply = response ? ` It said: ${response.replace(/\p{Cc}+/gu, ' ').slice(0, 300)}` : '';
  const code = errorCode(error);

  if (protocol === 'smtps:' && notTlsPattern.test(message)) {
    return `${host} does not speak TLS from the first byte: it is a plain or STARTTLS port. Change smtps:// to smtp:// in SMTP_URL.`;
  }
  if (/certificate|altnames/i.test(message)) {
    return `The certificate of ${host} is not trusted. Check the host in SMTP_URL, or name its authority in NODE_EXTRA_CA_CERTS.`;
  }
  if (code === 'ETLS') return `${host} would not start TLS, so the password was not sent.${serverReply}`;
  if (code === 'EAUTH') {
    return `${host} refused the login. Check the user and password in SMTP_URL.${serverReply}`;
  }
  if (code === 'EENVELOPE') {
    return `${host} refused the sender or recipient. Check MAIL_FROM and NOTIFY_EMAIL.${serverReply}`;
  }
  if (code === 'ETIMEDOUT') {
    const hint = protocol === 'smtp:' && port === '465' ? ' Port 465 needs smtps:// in SMTP_URL.' : '';
    return `${host} did not answer in time.${hint}`;
  }
  if (serverReply) return `${host} refused the mail.${serverReply}`;

  // nodemailer replaces the system's code, such as ECONNREFUSED, with its own. The message still holds the original.
  const systemCode = /\bE[A-Z_]{4,}\b/.exec(message)?.[0];
  return `${host} could not be reached (${systemCode ?? code ?? 'no answer'}). Check that it is up, and SMTP_URL.`;
}
