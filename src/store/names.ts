import {
  CamelCasePlugin,
  type DialectAdapter,
  type Driver,
  type KyselyConfig,
  PostgresIntrospector,
  PostgresQueryCompiler,
} from "kysely";

// Names are camelCase in code and snake_case in the database. Kysely's plugin would copy each query's whole tree to
// rename them, which costs as much as building it, so here they are renamed as the SQL is written.

class Renamer extends CamelCasePlugin {
  override transformQuery: CamelCasePlugin["transformQuery"] = ({ node }) => node;

  override snakeCase(name: string): string {
    return super.snakeCase(name);
  }
}

const renamer = new Renamer({ maintainNestedObjectKeys: true });

class RenamingCompiler extends PostgresQueryCompiler {
  protected override sanitizeIdentifier(name: string): string {
    return super.sanitizeIdentifier(renamer.snakeCase(name));
  }
}

export function withCamelCase(driver: Driver, adapter: DialectAdapter): KyselyConfig {
  return {
    plugins: [renamer],
    dialect: {
      createAdapter: () => adapter,
      createDriver: () => driver,
      createIntrospector: (db) => new PostgresIntrospector(db),
      createQueryCompiler: () => new RenamingCompiler(),
    },
  };
}
