import type { Knex } from '@mikro-orm/postgresql';
import { SchemaMigration } from './schema-migration';

/** Records which owner was shown an invitation's link. */
export class TokenIssuer extends SchemaMigration {
  protected change(schema: Knex.SchemaBuilder): void {
    schema.raw('alter table token add column issuer_id integer null');
  }
}
