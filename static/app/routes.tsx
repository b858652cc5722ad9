// Which screen an address shows.

import type { ComponentChildren, VNode } from "preact";
import { wasHeld } from "../core/conflicts/rematches.ts";
import { DEALERS } from "../core/rules/registry.ts";
import type { Log } from "../core/store/log.ts";
import type * as address from "../core/util/addresses.ts";
import { ConflictsPage, HeldGamePage } from "../features/conflicts/index.ts";
import { DoorPage } from "../features/door/index.ts";
import { FinalePage } from "../features/finale/index.ts";
import {
  ClockPage,
  GamePage,
  GamesPage,
  MenuPage,
  NamingPage,
  PlayersPage,
  PutAwayPage,
  ReadyPage,
} from "../features/game_screen/index.ts";
import {
  ArrivalsPage,
  FirstPlayersPage,
  GuestPage,
  GuestsPage,
  PreviewPage,
  ReusePage,
} from "../features/guests/index.ts";
import { HelpPage } from "../features/help/index.ts";
import { CaptainPage, HelpersPage, LentPage, OwnTablesPage } from "../features/helpers/index.ts";
import {
  CheckupPage,
  EveningPage,
  EveningSettingsPage,
  EveningsPage,
  NewEveningPage,
  PreparePage,
  RulesPage,
  StandingsPage,
  WelcomePage,
} from "../features/home/index.ts";
import { KeepsakePage, KeepsakesPage } from "../features/keepsakes/index.ts";
import { GuidePage, LessonPage } from "../features/learn/index.ts";
import {
  BringingPage,
  InvitationPage,
  isHeldBack,
  PartyPage,
  PreparedPage,
  ProgrammePage,
  RoundPage,
  SealedPage,
} from "../features/planning/index.ts";
import { WherePage } from "../features/printing/index.ts";
import { RoomPage, SeatingPage } from "../features/seating/index.ts";
import {
  ArrivePage,
  DevicesPage,
  HostPage,
  InstallPage,
  LaptopPage,
  MovedPage,
  PairPage,
  RecoveryPage,
  SettingsPage,
} from "../features/settings/index.ts";
import { BoardPage } from "../features/television/index.ts";
import { FacePage, TimerPage } from "../features/timer/index.ts";
import { SCREENS } from "../games/screens.ts";
import { GameController } from "../play/controller.ts";
import { WayPage } from "../play/dealing/choice.tsx";
import { MyRolePage } from "../play/dealing/my_role.tsx";
import { PassPage } from "../play/dealing/pass.tsx";
import { WaysPage } from "../play/dealing/ways.tsx";
import { FormPage } from "../play/form.tsx";
import { type At, type Place } from "../play/screen.ts";
import { MissedPage } from "../play/missed.tsx";
import { SeatPage } from "../play/seat.tsx";
import { CodesPage } from "../play/slips/slips.tsx";
import { NotFound } from "../ui/frame/page.tsx";
import type { Phone } from "../ui/frame/phone.ts";
import { pack } from "../ui/language.ts";

type Pages<Name extends string, Props> = Record<Name, (props: Props) => ComponentChildren>;

const FOR_ANYONE = ["rules", "help", "timer", "settings", "pair", "moved", "arrive", "host"];
const ON_A_LAPTOP = ["moved", "laptop"];
const ON_A_SERVER = ["host", "recovery"];
const APP: Pages<address.AppPage, object> = {
  "": EveningsPage,
  new: NewEveningPage,
  timer: TimerPage,
  settings: SettingsPage,
  pair: PairPage,
  moved: MovedPage,
  arrive: ArrivePage,
  devices: DevicesPage,
  laptop: LaptopPage,
  install: InstallPage,
  held: ConflictsPage,
  host: HostPage,
  recovery: RecoveryPage,
};
const EVENING: Pages<address.EveningPage, { log: Log }> = {
  "": EveningPage,
  settings: EveningSettingsPage,
  guests: GuestsPage,
  import: PreviewPage,
  arrivals: ArrivalsPage,
  reuse: ReusePage,
  standings: StandingsPage,
  finale: FinalePage,
  board: BoardPage,
  door: DoorPage,
  keepsakes: KeepsakesPage,
  check: CheckupPage,
  invitation: InvitationPage,
  prepare: PreparePage,
  plan: PartyPage,
  programme: ProgrammePage,
  round: RoundPage,
  bring: BringingPage,
  codes: CodesPage,
  print: WherePage,
  sealed: SealedPage,
  new: GamesPage,
  helpers: HelpersPage,
  seating: SeatingPage,
  room: RoomPage,
};
const GAME: Pages<address.EveryGamePage, At> = {
  "": GamePage,
  clock: ClockPage,
  lesson: LessonPage,
  menu: MenuPage,
  missed: MissedPage,
  name: NamingPage,
  seat: SeatPage,
  captain: CaptainPage,
};
const DEALING: Pages<address.DealingPage, At> = {
  role: MyRolePage,
  deal: WaysPage,
  pass: PassPage,
  way: WayPage,
};

/** Undefined while only the laptop's first answer can tell. */
export function screenAt(path: string, phone: Phone): VNode | undefined {
  const { store, laptop } = phone;
  const parts = path.split("/").slice(1);
  const stranger = !store.logs.size && (laptop.link === "unpaired" || !laptop.wasPaired);
  const turnedAway = stranger && !FOR_ANYONE.includes(parts[0]);
  const screen = !turnedAway && inApp(parts, phone);
  if (screen) return screen;
  if (laptop.link !== "unknown") return turnedAway ? <WelcomePage /> : <NotFound />;
}

function inApp([name, detail, ...rest]: string[], phone: Phone) {
  if (name === "e") {
    const log = phone.store.logs.get(detail);
    return log && log.header.deleted !== "here" && !log.isTakenBack && inEvening(rest, phone, log);
  }
  if (name === "lent") return <LentPage id={detail} />;
  if (name === "help") return <HelpPage page={detail} />;
  if (name === "rules") {
    if (!detail) return <RulesPage />;
    return own(SCREENS, detail) && <GuidePage rules={detail} players={Number(rest[0])} />;
  }
  if (name === "new" && detail) return own(SCREENS, detail) && <FirstPlayersPage rules={detail} />;
  if ((pack.shared ? ON_A_LAPTOP : ON_A_SERVER).includes(name)) return;
  const Shown = name === "timer" && detail ? FacePage : own(APP, name);
  return Shown && <Shown />;
}

function inEvening([name = "", id, ...rest]: string[], phone: Phone, log: Log) {
  if (name === "g") {
    const game = log.evening.games.get(id);
    if (!game && wasHeld(log, id)) return <HeldGamePage log={log} id={id} />;
    return game && inGame(rest, new GameController(phone, log, game, SCREENS[game.rules]));
  }
  if (log.isPart && !(name === "new" && id)) return <OwnTablesPage log={log} />;
  if (name === "keepsakes" && id) return <KeepsakePage log={log} id={id} />;
  if (name === "guests" && id) {
    const guest = log.evening.guests.get(id);
    return guest && <GuestPage log={log} guest={guest} />;
  }
  if (name === "new" && id) {
    const Shown = log.evening.listed().length ? PlayersPage : FirstPlayersPage;
    return own(SCREENS, id) && <Shown log={log} rules={id} />;
  }
  const Shown = own(EVENING, name);
  return Shown && <Shown log={log} />;
}

function inGame([name = "", type]: string[], place: Place) {
  const { forms, pages } = place.screen;
  // The menu is where it is put away, and leaves by itself.
  if (place.game.shelved && (name !== "menu" || place.log.isPart)) {
    return <PutAwayPage place={place} />;
  }
  if (isHeldBack(place, name)) return <PreparedPage place={place} />;
  const hasRoles = place.game.rules in DEALERS;
  if (!name && hasRoles && place.game.phase !== "begun" && !place.state.over) {
    return <ReadyPage place={place} />;
  }
  if (name === "form") {
    const form = own(forms, type);
    return form && <FormPage place={place} form={form} />;
  }
  const Shown = own({ ...GAME, ...(hasRoles && DEALING), ...pages }, name);
  return Shown && <Shown place={place} />;
}

/** An address may say "constructor". */
function own<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
