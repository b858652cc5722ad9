// The theatre, on the phone. The board's is `templates/board/scenes/finale.html`.

import type { Evening } from "../../core/evening/evening.ts";
import type { Cue } from "../../core/evening/views/finale.ts";
import { classes } from "../../ui/classes.ts";
import { shortNamer } from "../../ui/frame/names.ts";
import { ACTS } from "./acts.tsx";

/** `rising` is for the cue that the curtain opens on. */
export function Stage({ evening, cue, rising }: { evening: Evening; cue: Cue; rising: boolean }) {
  const Act = ACTS[cue.act];
  const rules = cue.act === "winners" ? cue.about : evening.games.get(cue.about)?.rules;
  return (
    <section
      class={classes("finale", cue.mood, rising && "rising")}
      data-act={cue.act}
      data-game={rules ?? ""}
    >
      {cue.mood === "cheered" && <i class="finale-confetti" />}
      <i class="finale-curtain" />
      <i class="finale-curtain" />
      <i class="finale-drape" />
      <div class="finale-play">
        <div class="finale-turn">
          <Act evening={evening} cue={cue} name={shortNamer(evening)} />
        </div>
      </div>
    </section>
  );
}
