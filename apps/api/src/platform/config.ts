import { isIP } from 'node:net';
import { join, resolve, sep } from 'node:path';
import { webhookFormats, type WebhookFormat } from '@postern/contracts/outbox';
import { isRecipient } from '@postern/contracts/sealing';
import type { SiteSettings } from '@postern/contracts/site';
import * as z from 'zod/mini';
import type { Environment } from './environment';
import { SetupError } from './errors';
import {
  encodingHint,
  isAddress,
  isDatabaseUrl,
  isImapUrl,
  isNamedTimeZone,
  isOrigin,
  isProxy,
  isSmtpUrl,
  normalizeSetting,
  parseSender,
  parseWebUrl,
  splitList,
} from './setting-rules';

/** Holds the name of the setting that overrides each field of the brand. */
export const brandSettingNames = {
  name: 'SITE_NAME',
  contactEmail: 'CONTACT_EMAIL',
  legalEmail: 'LEGAL_EMAIL',
  privacyEmail: 'PRIVACY_EMAIL',
  securityEmail: 'SECURITY_EMAIL',
  founderName: 'FOUNDER_NAME',
  bookingUrl: 'BOOKING_URL',
} as const;

/** The rest of the site's settings are the owner's, and `CopyService` has them. */
export type SiteConfig = Pick<SiteSettings, 'publicUrl' | 'timeZone' | 'isSample'>;

export interface MailSettings {
  readonly url: string;
  /** An empty name stands for the site's. */
  readonly from: { readonly name: string; readonly address: string };
  readonly to: string;
}

export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly backupDir: string;
  /** Backups are encrypted to these public keys, if there are any. */
  readonly backupRecipients: readonly string[];
  readonly databaseUrl: string | undefined;
  readonly mail: MailSettings | undefined;
  readonly imapUrl: string | undefined;
  readonly webhookUrl: string | undefined;
  readonly webhookFormat: WebhookFormat | undefined;
  /** A PEM file of further certificate authorities for mail and the webhook, which Node itself has not loaded. */
  readonly extraCaFile: string | undefined;
  /** The country database that replaces the shipped one. */
  readonly geoipFile: string | undefined;
  readonly trustedProxies: readonly string[];
  /** A site is secure if visitors reach it over https. */
  readonly secure: boolean;
  /** Hints quote this name of the `postern` command, which is what the operator types to run it. */
  readonly command: string;
  readonly site: SiteConfig;
  /** The environment sets these, and they win over what the owner has published. */
  readonly brand: Readonly<Partial<Record<keyof typeof brandSettingNames, string>>>;
}

function checkedString(isValid: (value: string) => boolean, rule: string): z.ZodMiniString<string> {
  return z.string().check(z.refine(isValid, rule));
}

function mailboxSetting(name: string): z.ZodMiniOptional<z.ZodMiniString<string>> {
  return z.optional(checkedString(isAddress, `must be one e-mail address, such as ${name}@example.com`));
}

// No message quotes the value, which may hold a password.
const settingsSchema = z
  .object({
    PORT: z._default(
      checkedString(
        (value) => /^[1-9]\d*$/.test(value) && Number(value) <= 65_535,
        'must be a number from 1 to 65535',
      ),
      '3000',
    ),
    HOST: z._default(
      checkedString(
        (value) => isIP(value) > 0 || /^[\w.-]+$/.test(value),
        'must be a host name or an address, such as 0.0.0.0',
      ),
      'localhost',
    ),
    PUBLIC_URL: z.optional(
      checkedString(isOrigin, 'must be an http or https address with no path, such as https://example.com'),
    ),
    DATA_DIR: z._default(z.string(), 'data'),
    BACKUP_DIR: z.optional(z.string()),
    BACKUP_RECIPIENTS: z.optional(
      checkedString(
        (value) => splitList(value).length > 0 && splitList(value).every(isRecipient),
        'must be public age keys, separated by commas. Each is age1 and 58 more characters',
      ),
    ),
    DATABASE_URL: z.optional(
      checkedString(isDatabaseUrl, `must look like postgres://user:password@host/database, ${encodingHint}`),
    ),
    TRUST_PROXY: z._default(
      checkedString(
        (value) => splitList(value).every(isProxy),
        'must be "loopback" or a list of CIDRs, such as 10.0.0.0/8',
      ),
      '',
    ),
    TIME_ZONE: z._default(
      checkedString(isNamedTimeZone, 'must be an IANA time zone, such as America/New_York'),
      'UTC',
    ),
    SITE_NAME: z.optional(
      checkedString((value) => /^.{1,80}$/u.test(value), 'must be one line of at most 80 characters'),
    ),
    CONTACT_EMAIL: mailboxSetting('contact'),
    LEGAL_EMAIL: mailboxSetting('legal'),
    PRIVACY_EMAIL: mailboxSetting('privacy'),
    SECURITY_EMAIL: mailboxSetting('security'),
    FOUNDER_NAME: z.optional(z.string()),
    SMTP_URL: z.optional(
      checkedString(isSmtpUrl, `must look like smtp://user:password@host:587, ${encodingHint}`),
    ),
    IMAP_URL: z.optional(
      checkedString(isImapUrl, `must look like imaps://user:password@host/FOLDER, ${encodingHint}`),
    ),
    MAIL_FROM: z.optional(
      checkedString(
        (value) => isAddress(parseSender(value).address),
        'must be an e-mail address, or Name <address>',
      ),
    ),
    NOTIFY_EMAIL: z.optional(checkedString(isAddress, 'must be one e-mail address, such as you@example.com')),
    WEBHOOK_URL: z.optional(
      checkedString((value) => parseWebUrl(value) !== undefined, 'must be an http or https address'),
    ),
    WEBHOOK_FORMAT: z.optional(z.enum(webhookFormats, `must be one of ${webhookFormats.join(', ')}`)),
    NODE_EXTRA_CA_CERTS: z.optional(z.string()),
    GEOIP_FILE: z.optional(z.string()),
    BOOKING_URL: z.optional(
      checkedString(
        (value) => parseWebUrl(value) !== undefined,
        'must be an http or https address, such as https://example.com/book',
      ),
    ),
  })
  .check(
    z.refine((given) => !given.SMTP_URL || given.NOTIFY_EMAIL, {
      path: ['NOTIFY_EMAIL'],
      error: 'must be set with SMTP_URL, to the address that gets the notifications',
    }),
  );

function readMailSettings({
  SMTP_URL,
  MAIL_FROM,
  NOTIFY_EMAIL,
}: z.output<typeof settingsSchema>): MailSettings | undefined {
  if (!SMTP_URL || !NOTIFY_EMAIL) return undefined;
  return { url: SMTP_URL, from: parseSender(MAIL_FROM ?? NOTIFY_EMAIL), to: NOTIFY_EMAIL };
}

function refuseNodeModules(name: string, path: string): string {
  if (!path.split(sep).includes('node_modules')) return path;
  throw new SetupError(
    `${name} ${path} is inside node_modules, which an upgrade replaces. Run Postern from another folder, or set ${name}.`,
  );
}

/**
 * Checks every setting, and names all the bad ones in one error.
 * @param folder where the command was typed, which relative paths start from
 */
export function parseConfig(environment: Environment, folder: string, command: string): Config {
  const given = Object.entries(environment).map(([name, value]) => [name, normalizeSetting(name, value)]);
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (!result.success) {
    throw new SetupError(
      result.error.issues.map(({ path, message }) => `${path.join('')} ${message}.`).join(' '),
    );
  }
  const settings = result.data;
  const publicUrl = new URL(settings.PUBLIC_URL ?? `http://localhost:${settings.PORT}`);
  return {
    port: Number(settings.PORT),
    host: settings.HOST,
    dataDir: refuseNodeModules('DATA_DIR', resolve(folder, settings.DATA_DIR)),
    backupDir: refuseNodeModules(
      'BACKUP_DIR',
      resolve(folder, settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups')),
    ),
    backupRecipients: splitList(settings.BACKUP_RECIPIENTS ?? ''),
    databaseUrl: settings.DATABASE_URL,
    mail: readMailSettings(settings),
    imapUrl: settings.IMAP_URL,
    webhookUrl: settings.WEBHOOK_URL,
    webhookFormat: settings.WEBHOOK_FORMAT,
    extraCaFile: settings.NODE_EXTRA_CA_CERTS && resolve(folder, settings.NODE_EXTRA_CA_CERTS),
    geoipFile: settings.GEOIP_FILE && resolve(folder, settings.GEOIP_FILE),
    trustedProxies: splitList(settings.TRUST_PROXY),
    secure: publicUrl.protocol === 'https:',
    command,
    site: { publicUrl: publicUrl.origin, timeZone: settings.TIME_ZONE },
    brand: Object.fromEntries(
      Object.entries(brandSettingNames).flatMap(([field, name]) =>
        settings[name] ? [[field, settings[name]]] : [],
      ),
    ),
  };
}
