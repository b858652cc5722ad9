// What is needed now and then during a game.

import { DEALERS } from "../../core/rules/registry.ts";
import { toEvening } from "../../core/util/addresses.ts";
import type { At } from "../../play/screen.ts";
import { isUnderWay } from "../../play/timing.ts";
import { Languages } from "../../ui/frame/languages.tsx";
import { fileFrom } from "../../ui/frame/laptop.tsx";
import { Page } from "../../ui/frame/page.tsx";
import { t } from "../../ui/language.ts";
import { toast } from "../../ui/messages.ts";
import { back, backTo, moveAfter, replace } from "../../ui/router.ts";
import { Row, Rows } from "../../ui/rows.tsx";
import { hasCaptains } from "../helpers/index.ts";
import { LessonRow } from "../learn/index.ts";

export function MenuPage({ place }: At) {
  const { game, state, log, phone, screen: { Menu } } = place;
  const stop = () => moveAfter(place.play({ type: "stop" }), () => back(place.address()));
  const shelve = async () => {
    await moveAfter(place.note({ kind: "shelve", shelved: true }), () => backTo(toEvening(log), 2));
    toast(t("The game is removed."), {
      undo: () => place.note({ kind: "shelve", shelved: false }),
    });
  };
  return (
    <Page title={t("More")} back={() => back(place.address())}>
      <Rows>
        {!state.over && (
          <Row
            title={t("Someone takes over a seat")}
            detail={t("A guest goes home, and another plays on in their place")}
            icon="swap"
            onTap={() => place.open("seat")}
          />
        )}
        {!state.over && game.rules in DEALERS && (
          <Row
            title={t("The deal")}
            detail={t("Show everyone their role, or let someone look again")}
            icon="mask"
            onTap={() => replace(place.address("deal"))}
          />
        )}
        {Menu && <Menu place={place} />}
        {!state.over && <LessonRow place={place} />}
        {!state.over && !log.isPart && (
          <Row
            title={t("Who is still here?")}
            detail={t("Someone who is not playing goes home, or comes back")}
            icon="people"
            to={toEvening(log, "arrivals")}
          />
        )}
        {isUnderWay(game.rules, state) && (
          <Row
            title={t("End the game now")}
            detail={t("It is ranked as it stands. You can undo this.")}
            icon="crown"
            onTap={stop}
          />
        )}
        {!log.isPart && (
          <>
            {hasCaptains(game) && (
              <Row
                title={t("Captain")}
                detail={t("Let someone keep this table’s score on their own phone")}
                icon="phone"
                onTap={() => replace(place.address("captain"))}
              />
            )}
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
        )}
      </Rows>
      <Languages />
    </Page>
  );
}
