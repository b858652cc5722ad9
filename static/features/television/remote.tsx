// The television's link, and its remote.

import { useState } from "preact/hooks";
import { standings } from "../../core/evening/standings.ts";
import type { Log } from "../../core/store/log.ts";
import { toEvening } from "../../core/util/addresses.ts";
import { newToken } from "../../core/util/random.ts";
import { Button } from "../../ui/button.tsx";
import { fromTheLaptop, QrCode } from "../../ui/frame/laptop.tsx";
import { byTable, titleOf } from "../../ui/frame/names.ts";
import { Page } from "../../ui/frame/page.tsx";
import { usePhone } from "../../ui/frame/phone.ts";
import type { IconName } from "../../ui/icons.tsx";
import { language, t } from "../../ui/language.ts";
import { Names } from "../../ui/names.tsx";
import { go, moveAfter, up } from "../../ui/router.ts";
import { Row, Rows, Toggle } from "../../ui/rows.tsx";
import { Section } from "../../ui/text.tsx";
import { LeadingRows } from "./leading.tsx";
import { sceneTitle, useScene } from "./on_air.ts";

export function BoardRow({ log }: { log: Log }) {
  const { store, laptop } = usePhone();
  const scene = useScene(log);
  const open = async () => {
    const show = fromTheLaptop(laptop, () => go(toEvening(log, "board")));
    if (log.evening.television.token) await show();
    else await moveAfter(store.record(log, { kind: "board", token: newToken() }), show);
  };
  return (
    <Row
      title={t("The television")}
      detail={scene
        ? t("Showing: {scene}", { scene: sceneTitle(log, scene) })
        : t("For any large screen, or the laptop")}
      icon="board"
      onTap={open}
    />
  );
}

export function BoardPage({ log }: { log: Log }) {
  const { store, laptop } = usePhone();
  const scene = useScene(log);
  const { token, both, sounds } = log.evening.television;
  const set = (change: { both?: boolean; sounds?: boolean }) =>
    store.record(log, { kind: "television", both, sounds, ...change });
  const unheard = laptop.link !== "online" &&
    log.waiting().some(({ entry }) => entry.kind === "show" || entry.kind === "television");
  // Under the thumb, so that it is still in view at the fortieth table.
  const actions = (
    <div class="on-air">
      <p role="status">
        {unheard
          ? t("The television has not heard your last choice yet.")
          : t("Showing: {scene}", { scene: sceneTitle(log, scene) })}
      </p>
      {scene && (
        <Button look="primary" onTap={() => store.record(log, { kind: "show", scene: "" })}>
          {t("Show the whole evening")}
        </Button>
      )}
    </div>
  );
  return (
    <Page title={t("The television")} back={() => up(toEvening(log))} actions={actions}>
      <BoardLink log={log} key={token} />
      <Scenes log={log} scene={scene} />
      <Section title={t("Languages and sound")}>
        <Toggle
          title={t("French and English")}
          on={both}
          onChange={(both) => set({ both })}
        />
        <Toggle
          title={t("Sounds")}
          detail={t("Then click once on the television.")}
          on={sounds}
          onChange={(sounds) => set({ sounds })}
        />
      </Section>
      <Tables log={log} scene={scene} />
    </Page>
  );
}

/** Folded once the host has used the remote: the television is then set up. */
function BoardLink({ log }: { log: Log }) {
  const { laptop } = usePhone();
  const link = `/b/${log.evening.television.token}`;
  const [open] = useState(!log.evening.television.show.at);
  return (
    <details class="board-link" open={open}>
      <summary>{t("The television’s link")}</summary>
      <div class="stack close">
        <QrCode source={`/print/${log.id}/board.svg`} text={laptop.summary.address + link} />
        <p class="hint">
          {t("It follows the evening by itself. It holds no secret, and can change nothing.")}
        </p>
        <Rows>
          <Row title={t("Open it on this screen")} icon="board" href={`${link}?lang=${language}`} />
        </Rows>
      </div>
    </details>
  );
}

interface Remote {
  log: Log;
  /** The one that is on. */
  scene: string;
}

function Scenes({ log, scene }: Remote) {
  const { evening } = log;
  const offered: [string, IconName, boolean][] = [
    ["seats", "people", evening.running().length > 0],
    ["door", "door", evening.door.isOpen],
    ["standings", "crown", standings(evening).length > 0],
  ];
  return (
    <Section title={t("Put on the television")}>
      <Rows>
        {offered.map(([name, icon, possible]) =>
          possible && (
            <Channel
              key={name}
              log={log}
              show={{ scene: name }}
              title={sceneTitle(log, name)}
              icon={icon}
              on={scene === name}
            />
          )
        )}
        {!evening.door.isOpen && (
          <Row
            title={sceneTitle(log, "door")}
            detail={t("Open the door first.")}
            icon="door"
            to={toEvening(log, "door")}
          />
        )}
        <LeadingRows log={log} />
      </Rows>
    </Section>
  );
}

function Tables({ log, scene }: Remote) {
  const { evening } = log;
  const games = byTable(evening.running());
  return games.length > 1 && (
    <Section title={t("Show one table")}>
      <Names of={games} name={(game) => titleOf(game)} ordered>
        {(shown) => (
          <Rows>
            {shown.map((game) => (
              <Channel
                key={game.id}
                log={log}
                show={{ scene: "table", subject: game.id }}
                title={titleOf(game)}
                icon="cards"
                on={scene === "table" && evening.television.show.subject === game.id}
              />
            ))}
          </Rows>
        )}
      </Names>
    </Section>
  );
}

interface ChannelProps {
  log: Log;
  show: { scene: string; subject?: string };
  title: string;
  icon: IconName;
  on: boolean;
}

function Channel({ log, show, title, icon, on }: ChannelProps) {
  const { store } = usePhone();
  return (
    <Row
      title={title}
      detail={on && t("On the television now")}
      icon={on ? "check" : icon}
      class={on && "is-on"}
      onTap={() => on || store.record(log, { kind: "show", ...show })}
    />
  );
}
