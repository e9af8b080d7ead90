// A membership plugin can restrict a category or a whole site by settings that no export holds. So any trace of one
// means that the export cannot say which posts were public.
import { maskHtmlCode } from '../content/markdown-code';
import type { WxrRecord } from './wxr';

/** Each pattern matches the start of the name of a plugin's post type, shortcode, block or custom field. */
const plugins: Readonly<Record<string, RegExp>> = {
  MemberPress: /^(memberpress|_?mepr[_-])/,
  'Paid Memberships Pro': /^(_?pmpro[_/]|membership$)/,
  'Restrict Content':
    /^(restrict$|restrict-content|_?rcp[_/]|_is_paid$|(register_form|subscription_details|is_paid|not_logged_in)$)/,
  s2Member: /^(s2member|s2if$|s2get$)/,
  'WooCommerce Memberships': /^(_?wc_(user_)?membership|wcm_(restrict|nonmember)|woocommerce-memberships\/)/,
  Members: /^(_members_access|members_(access|logged_in|not_logged_in|login_form)$)/,
  'Ultimate Member':
    /^(ultimatemember|um_(form|directory|loggedin|loggedout|show_content|content_restriction)$|_um_core$|um-block\/)/,
  'Paid Member Subscriptions': /^pms[-/]/,
  'Simple Membership': /^swpm_/,
  'WP-Members': /^_?wpmem_/,
  'WishList Member': /^(wlm_|wishlistmember)/,
  Groups: /^groups(-read$|_(member|non_member|login)$)/,
};

const shortcodeName = /(?<!\[)\[([a-z][\w-]*)(?=[\s\]/])/gi;
const blockName = /<!-- wp:([\w-]+\/[\w-]+)/g;

function listNames({ values, meta }: WxrRecord): string[] {
  const content = values.get('content:encoded')?.text ?? '';
  const marks = [...maskHtmlCode(content).matchAll(shortcodeName), ...content.matchAll(blockName)];
  return [
    values.get('wp:post_type')?.text.trim() ?? '',
    ...meta.map(({ key }) => key),
    ...marks.map(([, name = '']) => name),
  ];
}

/** Names a membership plugin that has left a page, a shortcode or a rule anywhere in the export. */
export function findMembershipPlugin(records: readonly WxrRecord[]): string | undefined {
  const names = [...new Set(records.flatMap(listNames))].map((name) => name.toLowerCase());
  return Object.entries(plugins).find(([, pattern]) => names.some((name) => pattern.test(name)))?.[0];
}
