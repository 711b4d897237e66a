import type { JSONColumnType } from "kysely";
import type { Phrase } from "../domain/words.ts";
import type { Db } from "./db.ts";

export interface Todo {
  id: string;
  childId: string;
  key: string;
  text: string;
  /** What `text` says in English, for any language. */
  phrase: Phrase | null;
  createdAt: Date;
  doneAt: Date | null;
  expiresAt: Date;
}

declare module "./db.ts" {
  interface Tables {
    todos: Omit<Todo, "phrase"> & { phrase: JSONColumnType<Phrase | null, string | null> };
  }
}

export async function insertTodo(db: Db, todo: Todo): Promise<void> {
  await db
    .insertInto("todos")
    .values({ ...todo, phrase: todo.phrase && JSON.stringify(todo.phrase) })
    .onConflict((conflict) => conflict.columns(["childId", "key"]).doNothing())
    .execute();
}

/** Oldest first. */
export async function openTodos(db: Db, childIds: string[]): Promise<Todo[]> {
  return db
    .selectFrom("todos")
    .selectAll()
    .where((eb) => eb("childId", "=", eb.fn.any(eb.val(childIds))))
    .where("doneAt", "is", null)
    .orderBy("createdAt")
    .orderBy("id")
    .execute();
}

/** Oldest first, finished ones included. */
export async function todosOf(db: Db, childId: string): Promise<Todo[]> {
  return db.selectFrom("todos").selectAll().where("childId", "=", childId).orderBy("createdAt").execute();
}

export async function closeTodo(db: Db, childIds: string[], id: string, now: Date): Promise<void> {
  await db
    .updateTable("todos")
    .set({ doneAt: now })
    .where((eb) => eb("childId", "=", eb.fn.any(eb.val(childIds))))
    .where("id", "=", id)
    .where("doneAt", "is", null)
    .execute();
}
