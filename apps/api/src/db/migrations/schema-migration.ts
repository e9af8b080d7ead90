import { Migration } from '@mikro-orm/migrations';
import type { Knex } from '@mikro-orm/postgresql';

/** A migration written once with the schema builder, which gives each database its own SQL. */
export abstract class SchemaMigration extends Migration {
  protected abstract change(schema: Knex.SchemaBuilder): void;

  override up(): void {
    const { schema } = this.getKnex();
    this.change(schema);
    for (const { sql } of schema.toSQL()) this.addSql(sql);
  }
}
