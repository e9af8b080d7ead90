import { editorPath } from '@postern/contracts/editor';
import { filesPrefix } from '@postern/contracts/site-paths';
import type { Database } from '../../db/database';
import { placeholders } from '../../db/sql';

export interface PostLink {
  readonly link: string;
  readonly label: string;
  readonly editorPath: string;
}

interface Row {
  readonly id: number;
  readonly title: string;
  readonly is_page: boolean | number;
}

function toLink(link: string, { id, title, is_page }: Row): PostLink {
  return { link, label: title || 'Untitled', editorPath: editorPath(id, !!is_page) };
}

/** Finds the posts and pages that use an image or a file. */
export class UsageService {
  constructor(private readonly db: Database) {}

  /** An image counts as used while any revision may hold it. */
  async findImageUses(paths: readonly string[]): Promise<PostLink[]> {
    if (paths.length === 0) return [];
    const rows = await this.db.query<Row & { path: string }>(
      `select path, id, title, is_page from post_image join post on post.id = post_id
       where path in (${placeholders(paths)}) order by id`,
      paths,
    );
    return rows.map((row) => toLink(row.path, row));
  }

  /** This reads the text of every post once, and the newest revision of those whose edits are not yet published. */
  async findFileUses(paths: readonly string[]): Promise<PostLink[]> {
    if (paths.length === 0) return [];
    const text = `case when has_changes then content || (select content from post_revision
      where post_id = post.id order by id desc limit 1) else content end`;
    const matches = paths.map((_, index) => `replace(text, ?, '') <> text as has_${index}`);
    const rows = await this.db.query<Row & Record<`has_${number}`, boolean | number>>(
      `select id, title, is_page, ${matches.join(', ')}
       from (select id, title, is_page, ${text} as text from post) texts where text like '%${filesPrefix}%' order by id`,
      paths,
      { isSlow: true },
    );
    return rows.flatMap((row) =>
      paths.filter((_, index) => row[`has_${index}`]).map((path) => toLink(path, row)),
    );
  }
}
