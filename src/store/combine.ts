import { CompiledQuery } from "kysely";

/**
 * Several queries as one statement, since a round trip costs more than most of them do. They all see the database
 * as it was before the statement. `column` gives what to select from each, by the name that it has there.
 */
export function combined(
  queries: CompiledQuery[],
  column: (name: string, query: CompiledQuery) => string | null,
): CompiledQuery {
  const parameters: unknown[] = [];
  const parts = queries.map((query, place) => {
    const before = parameters.length;
    parameters.push(...query.parameters);
    return `q${place} as (${query.sql.replace(/\$(\d+)/g, (_, number) => `$${before + Number(number)}`)})`;
  });
  const columns = queries.flatMap((query, place) => {
    const selected = column(`q${place}`, query);
    return selected ? [`(select ${selected} from q${place}) as q${place}`] : [];
  });
  return CompiledQuery.raw(`with ${parts.join(", ")} select ${columns.join(", ")}`, parameters);
}
