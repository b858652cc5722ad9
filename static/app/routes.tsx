// Which screen an address shows.

import type { ComponentChildren, VNode } from "preact";
import { MyRolePage } from "../dealing/my_role.tsx";
import { PassPage } from "../dealing/pass.tsx";
import { WaysPage } from "../dealing/ways.tsx";
import { DoorPage } from "../door/door.tsx";
import { BoardPage } from "../evenings/board.tsx";
import { CheckupPage } from "../evenings/checkup.tsx";
import { EveningPage } from "../evenings/evening.tsx";
import { KeepsakePage, KeepsakesPage } from "../evenings/keepsakes.tsx";
import { EveningsPage, NewEveningPage } from "../evenings/list.tsx";
import { EveningSettingsPage } from "../evenings/settings.tsx";
import { StandingsPage } from "../evenings/standings.tsx";
import { WelcomePage } from "../evenings/welcome.tsx";
import { FinalePage } from "../finale/finale.tsx";
import { NotFound } from "../frame/page.tsx";
import type { Phone } from "../frame/phone.ts";
import { DEALERS } from "../games/index.ts";
import { SCREENS } from "../games/screens.ts";
import { ArrivalsPage, GuestPage } from "../guests/guest.tsx";
import { GuestsPage } from "../guests/guests.tsx";
import { PreviewPage } from "../guests/preview.tsx";
import { ReusePage } from "../guests/reuse.tsx";
import { GuidePage } from "../guide/guide.tsx";
import { HeldPage } from "../held/held.tsx";
import { HeldGamePage } from "../held/rematch.tsx";
import { InvitationPage } from "../inviting/invitation.tsx";
import { CaptainPage, HelpersPage } from "../lending/helpers.tsx";
import { LentPage, OwnTablesPage } from "../lending/own_tables.tsx";
import { LessonPage } from "../lessons/lesson.tsx";
import { FormPage } from "../play/form.tsx";
import { type At, Place } from "../play/place.ts";
import { SeatPage } from "../play/seat.tsx";
import { BringingPage } from "../preparing/bringing.tsx";
import { PartyPage } from "../preparing/party.tsx";
import { ProgrammePage } from "../preparing/programme.tsx";
import { RoundPage } from "../preparing/round.tsx";
import { RoomPage } from "../room/room.tsx";
import { SeatingPage } from "../seating/seating.tsx";
import { DevicesPage } from "../settings/devices.tsx";
import { HostPage } from "../settings/hosting.tsx";
import { RecoveryPage } from "../settings/recovery.tsx";
import { InstallPage } from "../settings/install.tsx";
import { LaptopPage } from "../settings/invitation.tsx";
import { ArrivePage, MovedPage } from "../settings/moving.tsx";
import { PairPage } from "../settings/pairing.tsx";
import { SettingsPage } from "../settings/settings.tsx";
import { AddressPage } from "../slips/address.tsx";
import { CodesPage } from "../slips/slips.tsx";
import { wasHeld } from "../store/clash/rematches.ts";
import type { Log } from "../store/log.ts";
import { GamesPage } from "../tables/choice.tsx";
import { ClockPage } from "../tables/clock.tsx";
import { PutAwayPage } from "../tables/put_away.tsx";
import { GamePage } from "../tables/game.tsx";
import { MenuPage } from "../tables/menu.tsx";
import { NamingPage } from "../tables/naming.tsx";
import { PlayersPage } from "../tables/players.tsx";
import { FacePage, TimerPage } from "../timer/timer.tsx";
import { pack } from "../ui/language.ts";

type Pages<Props> = Record<string, (props: Props) => ComponentChildren>;

const FOR_ANYONE = ["rules", "timer", "settings", "pair", "moved", "arrive", "host"];
const ON_A_LAPTOP = ["moved", "laptop"];
const ON_A_SERVER = ["host", "recovery"];
const APP: Pages<object> = {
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
  held: HeldPage,
  host: HostPage,
  recovery: RecoveryPage,
};
const EVENING: Pages<{ log: Log }> = {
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
  plan: PartyPage,
  programme: ProgrammePage,
  round: RoundPage,
  bring: BringingPage,
  codes: CodesPage,
  address: AddressPage,
  new: GamesPage,
  helpers: HelpersPage,
  seating: SeatingPage,
  room: RoomPage,
};
const GAME: Pages<At> = {
  "": GamePage,
  clock: ClockPage,
  lesson: LessonPage,
  menu: MenuPage,
  name: NamingPage,
  seat: SeatPage,
  captain: CaptainPage,
};
const DEALING: Pages<At> = { role: MyRolePage, deal: WaysPage, pass: PassPage };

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
    return log && log.cover.deleted !== "here" && !log.isTakenBack && inEvening(rest, phone, log);
  }
  if (name === "lent") return <LentPage id={detail} />;
  if (name === "rules") {
    return own(SCREENS, detail) && <GuidePage rules={detail} players={Number(rest[0])} />;
  }
  if ((pack.shared ? ON_A_LAPTOP : ON_A_SERVER).includes(name)) return;
  const Shown = name === "timer" && detail ? FacePage : own(APP, name);
  return Shown && <Shown />;
}

function inEvening([name = "", id, ...rest]: string[], phone: Phone, log: Log) {
  if (name === "g") {
    const game = log.evening.games.get(id);
    if (!game && wasHeld(log, id)) return <HeldGamePage log={log} id={id} />;
    return game && inGame(rest, new Place(phone, log, game, SCREENS[game.rules]));
  }
  if (log.isPart && !(name === "new" && id)) return <OwnTablesPage log={log} />;
  if (name === "keepsakes" && id) return <KeepsakePage log={log} id={id} />;
  if (name === "guests" && id) {
    const guest = log.evening.guests.get(id);
    return guest && <GuestPage log={log} guest={guest} />;
  }
  if (name === "new" && id) return own(SCREENS, id) && <PlayersPage log={log} rules={id} />;
  const Shown = own(EVENING, name);
  return Shown && <Shown log={log} />;
}

function inGame([name = "", type]: string[], place: Place) {
  const { forms, pages } = place.screen;
  // The menu is where it is put away, and leaves by itself.
  if (place.game.shelved && (name !== "menu" || place.log.isPart)) {
    return <PutAwayPage place={place} />;
  }
  if (name === "form") {
    const form = own(forms, type);
    return form && <FormPage place={place} form={form} />;
  }
  const Shown = own({ ...GAME, ...(place.game.rules in DEALERS && DEALING), ...pages }, name);
  return Shown && <Shown place={place} />;
}

/** An address may say "constructor". */
function own<T>(table: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}
