/**
 * Holds each source's other spellings by its name, which is its main host. One with a dot is a host, and covers its
 * subdomains, or the id of an Android app. `.*` stands for any country's ending. The rest are words in `utm_source`.
 */
const spellings: Readonly<Record<string, string>> = {
  // Search engines
  'google.com': 'google google.* com.google.android.googlequicksearchbox',
  'bing.com': 'bing com.microsoft.bing',
  'duckduckgo.com': 'duckduckgo ddg duck.com com.duckduckgo.mobile.android',
  'search.yahoo.com': 'yahoo search.yahoo.* yahoo.*',
  'yandex.com': 'yandex yandex.* ya.ru',
  'baidu.com': 'baidu',
  'search.brave.com': 'brave bravesearch',
  'ecosia.org': 'ecosia',
  'kagi.com': 'kagi',
  'qwant.com': 'qwant',
  'startpage.com': 'startpage',
  // Social networks and chats
  'linkedin.com': 'linkedin li lnkd.in linkedin.cn com.linkedin.android',
  'x.com': 'x twitter tw t.co twitter.com com.twitter.android',
  'facebook.com': 'facebook fb fb.com fb.me com.facebook.katana',
  'instagram.com': 'instagram ig com.instagram.android',
  'threads.com': 'threads threads.net com.instagram.barcelona',
  'bsky.app': 'bluesky bsky bsky.social xyz.blueskyweb.app',
  mastodon:
    'mastodon.social infosec.exchange ioc.exchange defcon.social hachyderm.io fosstodon.org org.joinmastodon.android',
  'reddit.com': 'reddit redd.it com.reddit.frontpage',
  'news.ycombinator.com': 'hackernews hn',
  'lobste.rs': 'lobsters',
  'youtube.com': 'youtube yt youtu.be com.google.android.youtube',
  'github.com': 'github com.github.android',
  'medium.com': 'medium com.medium.reader',
  'slack.com': 'slack slack-redir.net com.slack',
  'discord.com': 'discord discordapp.com discord.gg com.discord',
  't.me': 'telegram telegram.org telegram.me org.telegram.messenger',
  'whatsapp.com': 'whatsapp wa.me com.whatsapp',
  'teams.microsoft.com':
    'teams msteams teams.cloud.microsoft teams.live.com teams.cdn.office.net com.microsoft.teams',
  // Mail services
  'mail.google.com': 'gmail gmail.com com.google.android.gm',
  'outlook.com':
    'outlook hotmail outlook.live.com outlook.office.com outlook.office365.com outlook.cloud.microsoft com.microsoft.office.outlook',
  'mail.yahoo.com': 'yahoomail mail.yahoo.* com.yahoo.mobile.client.android.mail',
  'mail.proton.me': 'protonmail protonmail.com ch.protonmail.android',
  'fastmail.com': 'fastmail',
  // AI assistants
  'chatgpt.com': 'chatgpt openai chat.openai.com com.openai.chatgpt',
  'claude.ai': 'claude com.anthropic.claude',
  'perplexity.ai': 'perplexity ai.perplexity.app.android',
  'gemini.google.com': 'gemini bard.google.com com.google.android.apps.bard',
  'copilot.microsoft.com': 'copilot copilot.com copilot.cloud.microsoft com.microsoft.copilot',
  'chat.deepseek.com': 'deepseek deepseek.com',
  'grok.com': 'grok',
  'chat.mistral.ai': 'mistral',
};

const names = new Map(
  Object.entries(spellings).flatMap(([name, others]) =>
    [name, ...others.split(' ')].map((spelling) => [spelling, name] as const),
  ),
);

/** The subdomains of these are other products, such as docs.google.com. */
const withoutSubdomains = /^(google|yahoo)\./;
const countryEnding = /\.(com?\.[a-z]{2}|[a-z]{2}|com|cat)$/;

/**
 * Gives the one name of a source, for a referrer's host or a `utm_source`. An unknown source only loses its
 * capitals and `www.`.
 */
export function toSourceName(spelling: string): string {
  const host = spelling.toLowerCase().replace(/^(www\.)+(?=.)/, '');
  if (!host.includes('.')) return names.get(host.replace(/[\s_-]/g, '')) ?? host;
  const labels = host.split('.');
  for (let first = 0; first < labels.length - 1; first++) {
    const parent = labels.slice(first).join('.');
    if (first > 0 && withoutSubdomains.test(parent)) break;
    const name = names.get(parent) ?? names.get(parent.replace(countryEnding, '.*'));
    if (name) return name;
  }
  return host;
}
