import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

function belongsToPost(table: Knex.CreateTableBuilder): void {
  table.integer('post_id').notNullable().index();
  table.foreign('post_id').references('id').inTable('post').onUpdate('cascade').onDelete('cascade');
}

export class Blog extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.createTable('post', (table) => {
      table.increments('id');
      for (const column of ['slug', 'preview_token']) table.text(column).unique();
      table.text('import_key').index();
      for (const column of ['is_published', 'has_changes']) table.boolean(column).notNullable();
      table.datetime('published_at');
      table.datetime('updated_at').notNullable().index();
      for (const column of ['version', 'reading_minutes']) table.integer(column).notNullable();
      table.jsonb('tags').notNullable();
      // Content is last, so that SQLite reads the other columns without it.
      for (const column of ['uid', 'title', 'author', 'excerpt', 'content']) table.text(column).notNullable();
      table.index(['is_published', 'published_at']);
    });
    this.createSearchTable(schema, 'post_search');
    schema.createTable('post_tag', (table) => {
      table.increments('id');
      belongsToPost(table);
      table.text('key').notNullable().index();
    });
    schema.createTable('post_revision', (table) => {
      table.increments('id');
      belongsToPost(table);
      for (const column of ['began_at', 'saved_at']) table.datetime(column).notNullable();
      table.boolean('was_published').notNullable();
      table.integer('characters').notNullable();
      table.datetime('published_at');
      table.jsonb('tags').notNullable();
      for (const column of ['slug', 'title', 'author', 'content']) table.text(column).notNullable();
    });
    schema.createTable('post_redirect', (table) => {
      table.text('key').notNullable().primary();
      belongsToPost(table);
      table.text('path').notNullable();
    });
    schema.createTable('blog_edition', (table) => {
      table.text('name').notNullable().primary();
    });
    schema.createTable('image', (table) => {
      table.text('hash').notNullable().primary();
      for (const column of ['width', 'height']) table.integer(column).notNullable();
      table.binary('bytes').notNullable();
    });
  }
}
