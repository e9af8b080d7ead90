/**
 * What a backup holds, in the order in which it is loaded: a table comes after those that it refers to.
 * A table that a migration drops stays listed, for older backups.
 */
export const keptTables = [
  ...['admin', 'passkey', 'activity'],
  ...['message', 'message_entry', 'message_search', 'notification'],
  ...['image', 'post', 'post_revision', 'post_tag', 'post_redirect', 'post_search', 'blog_edition'],
  ...['rollup', 'visit_stat', 'left_out_stat', 'traffic_note', 'visit', 'page_view'],
];

/** Whoever finds a backup must not be able to sign in with it, forge a notification, or tie a view to an address. */
export const leftOutTables = [
  'migration',
  'secret',
  'session',
  'token',
  'challenge',
  'limit_hit',
  'visitor_salt',
];
export const leftOutColumns = ['post.preview_token'];
