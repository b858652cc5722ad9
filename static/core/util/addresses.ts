// The address of each screen of the app. `app/routes.tsx` must have a screen for each page here.

declare const made: unique symbol;
/** Only this file makes one, so a misspelt address does not compile. */
export type Address = string & { readonly [made]: true };

export type AppPage =
  | ""
  | "arrive"
  | "devices"
  | "held"
  | "host"
  | "install"
  | "laptop"
  | "moved"
  | "new"
  | "pair"
  | "recovery"
  | "settings"
  | "timer";

export type EveningPage =
  | ""
  | "arrivals"
  | "board"
  | "bring"
  | "check"
  | "codes"
  | "door"
  | "finale"
  | "guests"
  | "helpers"
  | "import"
  | "invitation"
  | "keepsakes"
  | "new"
  | "plan"
  | "prepare"
  | "print"
  | "programme"
  | "reuse"
  | "room"
  | "round"
  | "sealed"
  | "seating"
  | "settings"
  | "standings";

export type EveryGamePage =
  | ""
  | "captain"
  | "clock"
  | "lesson"
  | "menu"
  | "missed"
  | "name"
  | "seat";
export type DealingPage = "deal" | "pass" | "role" | "way";
/** A game's `screen.tsx` adds the names of its own `pages`. */
// deno-lint-ignore no-empty-interface
export interface OwnGamePages {}
export type GamePage = EveryGamePage | DealingPage | keyof OwnGamePages | `form/${string}`;

interface Named {
  id: string;
}

const address = (...parts: (string | number | undefined)[]) =>
  `/${parts.filter(Boolean).join("/")}` as Address;

export const toApp = (page: AppPage | "timer/face" = "") => address(page);
export const toRules = (rules?: string, players?: number) => address("rules", rules, players);
export const toHelp = (page?: string) => address("help", page);
/** The first game of an evening that does not exist yet. */
export const toFirstGame = (rules: string) => address("new", rules);
export const toEvening = ({ id }: Named, page: EveningPage = "") => address("e", id, page);
export const toGuest = ({ id }: Named, guest: string) => address("e", id, "guests", guest);
export const toKeepsake = ({ id }: Named, which: string) => address("e", id, "keepsakes", which);
export const toNewGame = ({ id }: Named, rules: string) => address("e", id, "new", rules);
export const toGame = ({ id }: Named, game: Named, page: GamePage = "") =>
  address("e", id, "g", game.id, page);

/** The id of the evening that an address is in, else "". */
export function eveningIn(path: string): string {
  const [, top, id = ""] = path.split("/");
  return top === "e" ? id : "";
}
