import { heard } from "../../domain/words.ts";
import { anyWordOf, heardWordings } from "../actions/wording.ts";

// The ways of talking about the calendar, from each language's calendar-words.ftl.

function anyWordIn(id: string): (text: string) => boolean {
  return anyWordOf(heard(id).join(" "));
}

/** Without one of these, "my … is on Friday" is only conversation. */
export const namesAnOccasion = anyWordIn("heard-calendar-occasions");
/** A title with one of these is a question, a denial or a feeling, and belongs to the tutor. */
export const saysMore = anyWordIn("heard-calendar-not-in-titles");
/** A quick test that spares most homework the cost of reading dates. */
export const namesTheCalendar = anyWordIn("heard-calendar-signs");
export const namesAnAmount = anyWordIn("heard-calendar-amounts");

export const asksToAdd = heardWordings("heard-calendar-add");
/** With no word of the calendar, "add" may be arithmetic. */
export const saysOnlyAdd = heardWordings("heard-calendar-bare-add");
export const asksForReminder = heardWordings("heard-calendar-remind");
export const tellsOfOwn = heardWordings("heard-calendar-own-news");
/** With no "my", as in "spelling test on Friday". A child's counts only when it names nobody. */
export const tellsOfAny = heardWordings("heard-calendar-any-news");
export const tellsOfChild = heardWordings("heard-calendar-child-news");
/** For when the date is "from Tuesday to Thursday". */
export const asksToMoveFrom = heardWordings("heard-calendar-move-from");
export const asksToMove = heardWordings("heard-calendar-move");
export const asksToRemove = heardWordings("heard-calendar-remove");
export const asksWhatIsOn = heardWordings("heard-calendar-what-is-on");
export const asksWhen = heardWordings("heard-calendar-when-is");

export const meansThisWeek = heardWordings("heard-calendar-this-week");
export const meansNextWeek = heardWordings("heard-calendar-next-week");
export const meansWeekend = heardWordings("heard-calendar-weekend");
export const meansThisMonth = heardWordings("heard-calendar-this-month");
export const meansNextMonth = heardWordings("heard-calendar-next-month");
export const meansAllToCome = heardWordings("heard-calendar-all-to-come");
