import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Lets a row of `post` be one of the owner's pages, and remembers whether a post's webhook was sent. */
export class Pages extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    const json = this.isPostgres() ? 'jsonb' : 'json';
    schema.raw('alter table post add column is_page boolean not null default false');
    schema.raw(`alter table post add column page ${json} null`);
    schema.raw(`alter table post_revision add column page ${json} null`);
    schema.raw('alter table post add column webhook text null');
    schema.raw('create index post_is_page_updated_at_index on post (is_page, updated_at)');
    schema.raw('create index post_webhook_index on post (webhook)');
    schema.raw('drop index post_updated_at_index');
  }
}
