import { button, type Card, inRowsOf } from "../../domain/cards.ts";
import type { Family } from "../../domain/family.ts";
import type { Language } from "../../domain/language.ts";
import { phrase, say } from "../../domain/words.ts";
import { MOST_LISTED, nameOf } from "../actions/lists.ts";
import type { Context } from "../context.ts";
import type { Feature } from "../feature.ts";
import { finishTodo, listTodos, todoText } from "./todos.ts";

async function todosCard(ctx: Context, family: Family, language: Language): Promise<Card> {
  const open = await listTodos(ctx, family);
  if (open.length === 0) return { text: say(language, "todo-none") };
  const shown = open.slice(0, MOST_LISTED);
  const lines = shown.map((todo, index) => {
    const name = nameOf(family, todo.childId) ?? "";
    const text = todoText(todo, language);
    return `${index + 1}. ${text.includes(name) ? text : `${name}: ${text}`}`;
  });
  const more = open.length > shown.length ? [say(language, "todo-more", { count: open.length - shown.length })] : [];
  return {
    text: [say(language, "todo-heading"), ...lines, ...more].join("\n"),
    buttons: inRowsOf(
      shown.map(({ id }, index) => button(say(language, "todo-done-button", { number: index + 1 }), "tododone", id)),
    ),
    concerns: shown.map(({ childId }) => childId),
  };
}

export const todos: Feature = {
  commands: [
    {
      name: "todos",
      description: phrase("todo-command"),
      usage: "",
      roles: ["parent"],
      run: ({ family, language, commit }) => commit((tx) => todosCard(tx, family, language)),
    },
  ],
  presses: [
    {
      verb: "tododone",
      roles: ["parent"],
      run: ({ family, language, commit }, [todoId = ""]) =>
        commit(async (tx) => {
          await finishTodo(tx, family, todoId);
          // No new list: its buttons would arrive under the finger, with other numbers.
          const count = (await listTodos(tx, family)).length;
          return { text: say(language, count > 0 ? "todo-ticked" : "todo-none", { count }) };
        }),
    },
  ],
};
