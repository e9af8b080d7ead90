import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Lets a post have a description of its own, in place of its opening words. */
export class PostDescription extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.raw('alter table post add column description text null');
    schema.raw('alter table post_revision add column description text null');
  }
}
