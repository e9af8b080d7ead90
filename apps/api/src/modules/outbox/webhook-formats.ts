import type { WebhookFormat } from '@postern/contracts/outbox';

/** The standard body. It is what the queue holds, so a change of format also applies to what is waiting. */
interface StandardBody {
  readonly text: string;
  readonly data: { readonly url?: string };
}

const suppressLinkPreviews = 1 << 2;

function buildTeamsAttachments({ text, data: { url } }: StandardBody): object[] {
  const content = {
    $schema: 'http://adaptivecards.io/schemas/adaptive-card.json',
    type: 'AdaptiveCard',
    version: '1.2',
    body: [{ type: 'TextBlock', text, wrap: true }],
    actions: url ? [{ type: 'Action.OpenUrl', title: 'Open', url }] : [],
  };
  return [{ contentType: 'application/vnd.microsoft.card.adaptive', contentUrl: null, content }];
}

const bodyBuilders: Readonly<Record<WebhookFormat, (body: StandardBody) => object>> = {
  standard: (body) => body,
  slack: ({ text }) => ({ text: text.replaceAll('&', '&amp;'), unfurl_links: false }),
  discord: ({ text }) => ({ content: text, allowed_mentions: { parse: [] }, flags: suppressLinkPreviews }),
  teams: (body) => ({ type: 'message', attachments: buildTeamsAttachments(body) }),
  'google-chat': ({ text }) => ({ text }),
  mattermost: ({ text }) => ({ text }),
};

export function buildBody(format: WebhookFormat, payload: string): string {
  return JSON.stringify(bodyBuilders[format](JSON.parse(payload) as StandardBody));
}

/** Without WEBHOOK_FORMAT, the host decides. */
export function chooseFormat(url: string, setting: WebhookFormat | undefined): WebhookFormat {
  if (setting) return setting;
  const { hostname, pathname } = new URL(url);
  // Discord's address that ends in /slack reads the standard body's `text`.
  if (/(^|\.)discord(app)?\.com$/.test(hostname) && !/\/slack\/?$/.test(pathname)) return 'discord';
  if (hostname === 'chat.googleapis.com') return 'google-chat';
  if (hostname.endsWith('.cloud.mattermost.com')) return 'mattermost';
  if (/\.(logic\.azure|api\.powerplatform)\.com$/.test(hostname)) return 'teams';
  return 'standard';
}
