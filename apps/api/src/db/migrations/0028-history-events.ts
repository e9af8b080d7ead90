import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Lets a line of a message's history be a typed event. Earlier lines keep their text. */
export class HistoryEvents extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.raw('alter table message_entry add column event text null');
  }
}
