import type { Child, Family } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import { expiryFor } from "../../domain/retention.ts";
import { closeTodo, insertTodo, openTodos, type Todo } from "../../store/todos.ts";
import { childIdsOf } from "../actions/lists.ts";
import type { Context } from "../context.ts";

/** Leaves the parents a note for later: one for a key, however often it is called. It tells nobody. */
export async function leaveTodo(
  tx: Context,
  { child, text, key }: { child: Pick<Child, "id">; text: string; key: string },
): Promise<void> {
  const now = tx.clock.now();
  const expiresAt = expiryFor("child", now);
  await insertTodo(tx.db, { id: newId(), childId: child.id, key, text, createdAt: now, doneAt: null, expiresAt });
}

export function listTodos(ctx: Context, family: Family): Promise<Todo[]> {
  return openTodos(ctx.db, childIdsOf(family));
}

/** Does nothing to a todo that is finished already, or is another family's. */
export function finishTodo(ctx: Context, family: Family, todoId: string): Promise<void> {
  return closeTodo(ctx.db, childIdsOf(family), todoId, ctx.clock.now());
}
