// What is round every screen: its title, the state of the link, and its actions under the thumb.

import { type ComponentChildren, type ComponentType, createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { toApp } from "../../core/util/addresses.ts";
import { Button, type Tap } from "../button.tsx";
import { Crest, Icon } from "../icons.tsx";
import { pack, t } from "../language.ts";
import { guarded } from "../messages.ts";
import { go, path, replace, scrolled } from "../router.ts";
import { Empty } from "../text.tsx";
import type { Alert } from "./alert_queue.ts";
import { AlertLine, AlertList } from "./alerts.tsx";
import { useRoomForBars } from "./bars.ts";
import { alarms, Link } from "./connection.tsx";
import { Doorbell } from "./doorbell.tsx";
import { usePhone } from "./phone.ts";
import { RehearsalMark } from "./rehearsal.tsx";
import { TimerStrip, TimeUpStrips } from "./timer_strip.tsx";

interface Arrival {
  title: string;
  /** The app reopens here. */
  resumable?: boolean;
  /** Coming back shows its top, not where it was left. */
  fromTop?: boolean;
}

export interface PageProps extends Arrival {
  children: ComponentChildren;
  back?: Tap;
  /** In place of the settings button. */
  corner?: ComponentChildren;
  /** They join the frame's own. */
  alerts?: Alert[];
  actions?: ComponentChildren;
  tools?: ComponentChildren;
  /** An update must not reload this screen. */
  busy?: boolean;
}

/** What any screen may have to tell of a game that goes on elsewhere. */
export interface News {
  /** Under the title. */
  Strip: ComponentType;
  /** At the top of a screen that is `resumable`: one where the host stays. */
  Lead: ComponentType;
}

export const PageNews = createContext<News | null>(null);

export function Page(props: PageProps) {
  const { title, children, back, corner, actions, tools, busy } = props;
  const [bar, dock] = useRoomForBars(Boolean(actions || tools));
  const heading = useArrival(props);
  const game = useGameOnScreen();
  const news = useContext(PageNews);
  const alerts = [...alarms(usePhone()), ...props.alerts ?? []];
  return (
    <div class="frame" data-busy={busy || undefined} data-game={game}>
      <header class="bar" ref={bar}>
        {back
          ? (
            <button type="button" class="bar-back" aria-label={t("Back")} onClick={guarded(back)}>
              <Icon name="back" />
            </button>
          )
          : !game && (
            <span class="bar-emblem">
              <Icon name="rings" />
            </span>
          )}
        {game && <Crest />}
        <div class="bar-title">
          <h1 tabindex={-1} class={title.length > 30 ? "long" : undefined} ref={heading}>
            {title}
          </h1>
          <Link />
        </div>
        <div class="bar-corner">
          {corner ?? (
            <Button look="tool" icon="settings" onTap={() => go(toApp("settings"))}>
              {t("Settings")}
            </Button>
          )}
        </div>
        <RehearsalMark />
        <TimerStrip />
        <TimeUpStrips />
        <Doorbell />
        {news && <news.Strip />}
      </header>
      <main class="stack">
        {game ? <AlertLine alerts={alerts} /> : <AlertList alerts={alerts} />}
        {news && props.resumable && <news.Lead />}
        {children}
      </main>
      {(actions || tools) && (
        <footer class="dock" ref={dock}>
          {actions && <div class="dock-actions">{actions}</div>}
          {tools && <div class="dock-tools">{tools}</div>}
        </footer>
      )}
    </div>
  );
}

/** The rules of the game that this screen plays, sets up or teaches. */
function useGameOnScreen(): string | undefined {
  const [, top, id, kind, which] = path().split("/");
  const games = usePhone().store.logs.get(id)?.evening.games;
  const rules = ["rules", "new"].includes(top)
    ? id
    : kind === "new"
    ? which
    : games?.get(which)?.rules;
  return rules && Object.hasOwn(pack.games, rules) ? rules : undefined;
}

/** Gives a new screen its title, the focus and its scroll. Returns the ref for its heading. */
export function useArrival({ title, resumable, fromTop }: Arrival) {
  const { preferences } = usePhone();
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => void (document.title = `${title} · Témoin`), [title]);
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    scrollTo(0, fromTop ? 0 : scrolled());
    if (resumable) preferences.remember("place", path());
  }, []);
  return heading;
}

export function Waiting() {
  return (
    <Page title="Témoin">
      <p class="lead">{t("One moment…")}</p>
    </Page>
  );
}

export function NotFound() {
  const home = <Button look="primary" onTap={() => replace(toApp())}>{t("See my evenings")}
  </Button>;
  return (
    <Page title={t("Not found")} actions={home}>
      <Empty
        title={t("Nothing here")}
        text={t("This evening or game is not on this phone, or was deleted.")}
      />
    </Page>
  );
}
