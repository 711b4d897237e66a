import type { Child, Family } from "../../domain/family.ts";
import { newId } from "../../domain/ids.ts";
import type { Language } from "../../domain/language.ts";
import { expiryFor } from "../../domain/retention.ts";
import { type Wording, worded } from "../../domain/words.ts";
import { closeTodo, insertTodo, openTodos, type Todo } from "../../store/todos.ts";
import { childIdsOf } from "../actions/lists.ts";
import type { Context } from "../context.ts";

/** Leaves the parents a note for later: one for a key, however often it is called. It tells nobody. */
export async function leaveTodo(
  tx: Context,
  { child, text, key }: { child: Pick<Child, "id">; text: Wording; key: string },
): Promise<void> {
  const now = tx.clock.now();
  const expiresAt = expiryFor("child", now);
  const words = { text: worded("en", text), phrase: typeof text === "string" ? null : text };
  await insertTodo(tx.db, { ...words, id: newId(), childId: child.id, key, createdAt: now, doneAt: null, expiresAt });
}

export function todoText(todo: Todo, language: Language): string {
  return worded(language, todo.phrase ?? todo.text);
}

export function listTodos(ctx: Context, family: Family): Promise<Todo[]> {
  return openTodos(ctx.db, childIdsOf(family));
}

/** Does nothing to a todo that is finished already, or is another family's. */
export function finishTodo(ctx: Context, family: Family, todoId: string): Promise<void> {
  return closeTodo(ctx.db, childIdsOf(family), todoId, ctx.clock.now());
}
