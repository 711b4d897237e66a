import { button, type Card } from "../../domain/cards.ts";
import type { Family } from "../../domain/family.ts";
import { inRows, MOST_LISTED, nameOf } from "../actions/lists.ts";
import type { Context } from "../context.ts";
import type { Feature } from "../feature.ts";
import { finishTodo, listTodos } from "./todos.ts";

async function todosCard(ctx: Context, family: Family): Promise<Card> {
  const open = await listTodos(ctx, family);
  if (open.length === 0) return { text: "Nothing to follow up." };
  const shown = open.slice(0, MOST_LISTED);
  const lines = shown.map(({ childId, text }, index) => {
    const name = nameOf(family, childId) ?? "";
    return `${index + 1}. ${text.includes(name) ? text : `${name}: ${text}`}`;
  });
  const more = open.length > shown.length ? [`And ${open.length - shown.length} more.`] : [];
  return {
    text: ["To follow up:", ...lines, ...more].join("\n"),
    buttons: inRows(shown.map(({ id }, index) => button(`Done ${index + 1}`, "tododone", id))),
  };
}

export const todos: Feature = {
  commands: [
    {
      name: "todos",
      description: "Things to follow up with your children",
      usage: "",
      roles: ["parent"],
      run: ({ family, commit }) => commit((tx) => todosCard(tx, family)),
    },
  ],
  presses: [
    {
      verb: "tododone",
      roles: ["parent"],
      run: ({ family, commit }, [todoId = ""]) =>
        commit(async (tx) => {
          await finishTodo(tx, family, todoId);
          return todosCard(tx, family);
        }),
    },
  ],
};
