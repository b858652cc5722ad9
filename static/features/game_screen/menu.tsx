// What is needed now and then during a game, in six rows at most.

import { DEALERS } from "../../core/rules/registry.ts";
import { toEvening } from "../../core/util/addresses.ts";
import type { At } from "../../play/screen.ts";
import { isUnderWay } from "../../play/timing.ts";
import { fileFrom } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { back, backTo, draft, moveAfter, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { AnnouncingSwitch } from "../announcements/index.ts";
import { CaptainRow, hasCaptains } from "../helpers/index.ts";
import { LessonRow } from "../learn/index.ts";

/** A submenu takes the menu's place in the history, so that a form ends on the game. */
type Draft = { submenu: "people" | "table" };

const SUBMENUS = {
  people: { title: () => t("Someone comes or goes"), Content: PeopleRows },
  table: { title: () => t("This table"), Content: TableRows },
};

export function MenuPage({ place }: At) {
  const { submenu } = draft<Draft>();
  const { title, Content } = submenu
    ? SUBMENUS[submenu]
    : { title: () => t("More"), Content: MainRows };
  const leave = () => submenu ? replace(place.address("menu")) : back(place.address());
  return (
    <Page title={title()} back={leave}>
      {submenu === "table" && <AnnouncingSwitch place={place} />}
      <Rows>
        <Content place={place} />
      </Rows>
    </Page>
  );
}

function MainRows({ place }: At) {
  const { game, state, log, screen: { Menu } } = place;
  const open = (submenu: Draft["submenu"]) => () =>
    replace<Draft>(place.address("menu"), { submenu });
  const stop = () => moveAfter(place.play({ type: "stop" }), () => back(place.address()));
  const own = Menu && <Menu place={place} />;
  if (state.over) {
    return (
      <>
        {own}
        <LessonRow place={place} />
        <TableRows place={place} />
      </>
    );
  }
  return (
    <>
      <Row title={t("Someone comes or goes")} icon="people" onTap={open("people")} />
      {game.rules in DEALERS && (
        <Row
          title={t("The deal")}
          detail={t("Show everyone their role, or let someone look again")}
          icon="mask"
          onTap={() => replace(place.address("deal"))}
        />
      )}
      {own}
      <LessonRow place={place} />
      {isUnderWay(game.rules, state) && (
        <Row
          title={t("End the game now")}
          detail={t("It is ranked as it stands. You can undo this.")}
          icon="crown"
          onTap={stop}
        />
      )}
      {!log.isPart && (
        <Row
          title={t("This table")}
          detail={hasCaptains(game)
            ? t("Name it, invite a captain, remove its game")
            : place.screen.announcing
            ? t("Guests’ announcements, its name, removing its game")
            : t("Name it, or remove its game")}
          icon="pen"
          onTap={open("table")}
        />
      )}
    </>
  );
}

function PeopleRows({ place }: At) {
  const { state, log, screen: { PeopleMenu } } = place;
  return (
    <>
      {PeopleMenu && <PeopleMenu place={place} />}
      {!state.over && (
        <Row
          title={t("Someone takes over a seat")}
          detail={t("A guest goes home, and another plays on in their place")}
          icon="swap"
          onTap={() => place.open("seat")}
        />
      )}
      {!log.isPart && (
        <Row
          title={t("Who is still here?")}
          detail={t("Someone who is not playing goes home, or comes back")}
          icon="people"
          to={toEvening(log, "arrivals")}
        />
      )}
    </>
  );
}

function TableRows({ place }: At) {
  const { game, log, phone } = place;
  if (log.isPart) return null;
  const shelve = async () => {
    await moveAfter(place.note({ kind: "shelve", shelved: true }), () => backTo(toEvening(log), 2));
    toast(t("The game is removed."), {
      undo: () => place.note({ kind: "shelve", shelved: false }),
    });
  };
  return (
    <>
      {hasCaptains(game) && <CaptainRow place={place} />}
      <Row
        title={t("Name this table")}
        detail={game.tableName}
        icon="pen"
        onTap={() => replace(place.address("name"))}
      />
      <Row
        title={t("Save this game’s record")}
        detail={t("A file of all that was played, with no secret")}
        icon="file"
        onTap={fileFrom(phone.laptop, `${log.id}/record/${game.id}.json`)}
      />
      <Row
        title={t("Remove this game")}
        detail={t("For a game started by mistake")}
        icon="bin"
        onTap={shelve}
      />
    </>
  );
}
