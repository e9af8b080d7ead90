import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Records until when a person is away, who covers for them, and the page on which they start. */
export class Away extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    for (const column of ['away_until text', 'cover_id integer', 'start_page text'])
      schema.raw(`alter table admin add column ${column} null`);
  }
}
