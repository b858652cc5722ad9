// Writes a game's entries and opens its pages, for its screens. `Place` describes each method.

import type { Draft } from "../core/evening/kinds.ts";
import type { Evening } from "../core/evening/evening.ts";
import type { Game, Note } from "../core/evening/game.ts";
import type { Moved, Table } from "../core/evening/table.ts";
import type { Json } from "../core/rules/fields.ts";
import { DEALERS } from "../core/rules/registry.ts";
import type { GameEvent, State } from "../core/rules/rules.ts";
import type { Log } from "../core/store/log.ts";
import { type Address, type GamePage, toGame } from "../core/util/addresses.ts";
import { newId, shuffle } from "../core/util/random.ts";
import { type Namer, shortNamer } from "../ui/frame/names.ts";
import type { Phone } from "../ui/frame/phone.ts";
import { go, path } from "../ui/router.ts";
import type { Opened } from "./questions.ts";
import type { Place, Screen } from "./screen.ts";
import { chained, type Tapped } from "./steps.ts";

export class GameController<S extends State = State, E extends GameEvent = GameEvent>
  implements Place<S, E> {
  readonly evening: Evening;
  readonly table: Table<S, E>;
  readonly state: S;
  readonly head: string;
  readonly guestName: Namer;

  constructor(
    readonly phone: Phone,
    readonly log: Log,
    readonly game: Game,
    readonly screen: Screen,
  ) {
    this.evening = log.evening;
    this.table = game.table as Table<S, E>;
    this.state = this.table.state;
    this.head = game.head;
    this.guestName = shortNamer(log.evening);
  }

  name = (seat: string): string => this.guestName(this.table.holder(seat));

  address(page: GamePage = ""): Address {
    return toGame(this.log, this.game, page);
  }

  now(): Place<S, E> {
    const game = this.log.evening.games.get(this.game.id) ?? this.game;
    return new GameController(this.phone, this.log, game, this.screen);
  }

  step(...steps: Tapped[]): Promise<void> {
    return this.phone.store.record(this.log, ...chained(this.game, this.head, steps));
  }

  play(event: E): Promise<void> {
    return this.step({ kind: "event", event });
  }

  deal(): Promise<void> {
    const size = DEALERS[this.game.rules]?.size(this.state) ?? 0;
    return this.step({
      ...this.screen.dealOptions?.(this.phone),
      ...this.screen.pairing?.nextDeal(this).fields,
      kind: "deal",
      order: shuffle(size),
    });
  }

  revealed(): Record<string, string> | null {
    const { deal } = this.table;
    const shown = (note: Note) =>
      note.entry.kind === "reveal" && note.entry.seat === null && note.deal === deal?.id;
    if (!deal || !this.game.notes.some(shown)) return null;
    const seats: Record<string, string> = {};
    for (const seat of this.state.players) {
      const card = this.table.role(seat)?.card;
      if (card && card !== this.screen.rounds?.plainCard) seats[card] = seat;
    }
    return seats;
  }

  note(entry: Draft<"reveal" | "look" | "shelve", "game">): Promise<void> {
    const dealt = entry.kind === "shelve" ? entry : { deal: this.table.deal?.id, ...entry };
    return this.phone.store.record(this.log, { ...dealt, game: this.game.id });
  }

  open(page: GamePage, given: Partial<Opened> = {}): void {
    const steps = path() === this.address() ? 1 : 2;
    go<Opened>(this.address(page), {
      id: newId(),
      after: this.head,
      steps,
      picks: {},
      ...given,
    });
  }

  ask(type: E["type"], picks: Json = {}): void {
    const roles = type === this.screen.rounds?.endWith ? this.revealed() : null;
    this.open(`form/${type}`, { picks: { ...roles, ...picks } });
  }

  correct({ move, event }: Moved): void {
    if (!event) return;
    const picks = this.screen.forms[event.type]?.picks?.(event) ?? {};
    this.open(`form/${event.type}`, { picks, target: move.id });
  }

  canCorrect({ event }: Moved): boolean {
    return Boolean(event && this.screen.forms[event.type]?.picks);
  }
}
