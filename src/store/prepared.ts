import type { Compilable, CompiledQuery } from "kysely";
import type { Db } from "./db.ts";

/** Stands for a value while its query is built. */
class Slot {
  readonly name: string;

  constructor(name: string) {
    this.name = name;
  }
}

/**
 * For a query that every turn makes several times, since building one costs as much as running it. It is built once
 * for each set of names in `values`, so `build` may ask which are there, and must only pass their values on.
 */
export function prepared<Values extends object, Row>(
  build: (db: Db, values: Values) => Compilable<Row> | CompiledQuery<Row>,
): (db: Db, values: Values) => Promise<Row[]> {
  const byNames = new Map<string, CompiledQuery<Row>>();
  return async (db, values) => {
    const given = values as Record<string, unknown>;
    const names = Object.keys(given).filter((name) => given[name] !== undefined);
    let query = byNames.get(names.join());
    if (!query) {
      const built = build(db, Object.fromEntries(names.map((name) => [name, new Slot(name)])) as Values);
      query = "compile" in built ? built.compile() : built;
      byNames.set(names.join(), query);
    }
    const parameters = query.parameters.map((one) => (one instanceof Slot ? given[one.name] : one));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows;
  };
}
