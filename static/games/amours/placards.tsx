// What the host reads out at each step of the introductions.

import { classes } from "../../ui/classes.ts";
import { Ornament } from "../../ui/icons.tsx";
import { pack, t } from "../../ui/language.ts";
import type { Ball, Household, Likeness } from "./cast.ts";

interface Props {
  households: Household[];
  name(seat: string): string;
}

export const ball = () => pack.casts.amours as Ball & { drawings: string };

function Drawing({ of, as }: { of: Likeness; as: "cameo" | "vignette" }) {
  return (
    <svg class={as} aria-hidden="true">
      <use href={`${ball().drawings}#${of.art}`} />
    </svg>
  );
}

export function Prologue({ households }: Pick<Props, "households">) {
  return (
    <section class="plate placard">
      <p class="overline">{t("To read aloud")}</p>
      <h2>{ball().title}</h2>
      {ball().prologue.map((words) => <p key={words}>{words}</p>)}
      <div class="skyline">
        {households.slice(0, 3).map(({ home }) => (
          <Drawing
            key={home.art}
            of={home}
            as="vignette"
          />
        ))}
      </div>
    </section>
  );
}

export function Couple({ households, step, name }: Props & { step: number }) {
  const { home, members } = households[step - 1];
  return (
    <>
      <section class={classes("plate placard", members.length === 1 && "alone")}>
        <header>
          <Drawing of={home} as="vignette" />
          <h2>{home.name}</h2>
          <p>{home.line}</p>
        </header>
        {members.map(([seat, character]) => (
          <div key={seat} class="member">
            <Drawing of={character} as="cameo" />
            <div>
              <h3>{name(seat)}</h3>
              <p class="overline">{character.name}</p>
              <i>{t("“{line}”", { line: character.line })}</i>
            </div>
          </div>
        ))}
      </section>
      <p class="hint">
        {step} / {households.length} ·{" "}
        {t("Read the top aloud. Each player then bows, and says their line.")}
      </p>
    </>
  );
}

export function Company({ households, name }: Props) {
  return (
    <section class="plate placard">
      <Ornament />
      <p>{ball().epilogue}</p>
      <h2 class="overline">{t("Who is who")} · {t("As the game began")}</h2>
      {households.map(({ home, members }) => (
        <div key={home.art} class="member">
          <Drawing of={home} as="vignette" />
          <div>
            <h3 class="overline">{home.name}</h3>
            {members.map(([seat, character]) => (
              <p key={seat}>
                {name(seat)} <i>{character.name}</i>
              </p>
            ))}
          </div>
        </div>
      ))}
    </section>
  );
}
