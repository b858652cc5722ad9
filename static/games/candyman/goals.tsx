// How long a game lasts.

import { useState } from "preact/hooks";
import type { Options } from "../../play/screen.ts";
import { Chip, Chips } from "../../ui/chips.tsx";
import { t, tn } from "../../ui/language.ts";
import { Stepper } from "../../ui/rows.tsx";
import { HIGHEST_TARGET, MOST_ROUNDS, ROUNDS, TARGET } from "./rules.ts";

const USUAL_ROUNDS = [5, 10, ROUNDS];
const USUAL_TARGETS = [TARGET, 50, 100];

export function Goals({ chosen, change }: Options) {
  const rounds = chosen.integer("rounds", 1, MOST_ROUNDS, ROUNDS);
  const target = chosen.integer("target", 1, HIGHEST_TARGET, TARGET);
  // Fixed on arrival: a rematch shows what it kept, and a stepper never folds away under the finger.
  const [isUnusual] = useState(!USUAL_ROUNDS.includes(rounds) || target !== TARGET);
  return (
    <>
      <Chips small>
        {USUAL_ROUNDS.map((count) => (
          <Chip
            key={count}
            label={tn("{count} round", "{count} rounds", count)}
            pressed={count === rounds}
            onTap={() => change({ rounds: count })}
          />
        ))}
      </Chips>
      <details class="folded" open={isUnusual}>
        <summary>{t("Points to reach, and other lengths")}</summary>
        <div class="stack close">
          <Stepper
            label={t("Points to reach")}
            value={target}
            range={[1, HIGHEST_TARGET]}
            onChange={(target) => change({ target })}
          />
          <Chips small>
            {USUAL_TARGETS.map((usual) => (
              <Chip
                key={usual}
                label={String(usual)}
                pressed={usual === target}
                onTap={() => change({ target: usual })}
              />
            ))}
          </Chips>
          <p class="hint">
            {t("Aim higher at a large table: the Candyman scores for every buyer.")}
          </p>
          <Stepper
            label={t("Rounds at most")}
            value={rounds}
            range={[1, MOST_ROUNDS]}
            onChange={(rounds) => change({ rounds })}
          />
        </div>
      </details>
    </>
  );
}
