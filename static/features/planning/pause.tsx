// Changing a meal or a break of the programme.

import { PAUSES } from "../../core/evening/programme.ts";
import { Chip, Chips } from "../../ui/chips.tsx";
import { revise } from "../../ui/router.ts";
import type { Choice } from "./proposal.ts";
import { pauseName } from "./words.ts";

/** In minutes. */
export const USUAL_PAUSE = { meal: 60, break: 15 };

/** A length that the host has set stays. */
export function PauseKinds({ pause, minutes }: Choice) {
  const follows = pause && minutes === USUAL_PAUSE[pause];
  return (
    <Chips>
      {PAUSES.map((kind) => (
        <Chip
          key={kind}
          label={pauseName(kind)}
          pressed={kind === pause}
          onTap={() =>
            revise<Choice>({ pause: kind, minutes: follows ? USUAL_PAUSE[kind] : minutes })}
        />
      ))}
    </Chips>
  );
}
