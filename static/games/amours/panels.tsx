// The strip on the screen. Names are ordinary text in boxes: they wrap, and nothing crosses them.

import { classes } from "../../ui/classes.ts";
import { t } from "../../ui/language.ts";
import { CONFLUENCE, CROWN, HEARTS } from "./marks.ts";
import type { Household, Panel } from "./strip.ts";

export function PanelView({ number, title, cause, households, heart, wed, asides }: Panel) {
  return (
    <div class="strip-panel">
      <p class="strip-title">{number && <b class="medal">{number}</b>} {title}</p>
      {cause && <p class="strip-aside">{cause}</p>}
      <div class={heart ? `households parting ${heart}` : "households"}>
        {households.map((home, index) => <Home key={index} {...home} />)}
        {heart && <Mark path={HEARTS[heart]} />}
      </div>
      {wed && (
        <div>
          <svg class="confluence" viewBox="0 0 100 20" preserveAspectRatio="none">
            <path d={CONFLUENCE} />
          </svg>
          <p class="newlyweds">
            <bdi>{wed.people[0].name}</bdi> <i>&amp;</i> <bdi>{wed.people[1].name}</bdi>
            {wed.detail && <small>{wed.detail}</small>}
          </p>
        </div>
      )}
      {asides.map((aside, index) =>
        typeof aside === "string"
          ? <p key={index} class="strip-aside">{aside}</p>
          : <Secrets key={index} pairs={aside} />
      )}
    </div>
  );
}

function Home({ people, since, detail, look }: Household) {
  return (
    <div class={classes("household", look)}>
      {look === "won" && <Mark path={CROWN} />}
      {people.flatMap(({ name, out }, index) => [
        index > 0 && <i key="and">&amp; {since && <small>{since}</small>}</i>,
        <span key={index} class={classes(out && "fallen")}>
          {name}
          {out && <small>{t("out")}</small>}
        </span>,
      ])}
      {detail && <small>{detail}</small>}
    </div>
  );
}

function Secrets({ pairs }: { pairs: string[][] }) {
  return (
    <div class="secrets">
      <p>{t("In secret")}</p>
      {pairs.map(([a, b], index) => (
        <p key={index} class="affair">
          <span>{a}</span> <Mark path={HEARTS.whole} /> <span>{b}</span>
        </p>
      ))}
    </div>
  );
}

function Mark({ path }: { path: string }) {
  return (
    <svg class="strip-mark" viewBox="0 0 24 24">
      <path d={path} />
    </svg>
  );
}
