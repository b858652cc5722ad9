// The games on the first screen, each with Play and its rules.

import { type Address, toRules } from "../../core/util/addresses.ts";
import { Crest } from "../../ui/icons.tsx";
import { pack, t } from "../../ui/language.ts";
import { go } from "../../ui/router.ts";

export function Games({ playAt }: { playAt(rules: string): Address }) {
  return (
    <ul class="game-list">
      {Object.entries(pack.games).map(([rules, about]) => {
        const { title, pitch, players: [low, high], minutes: [shortest, longest] } = about;
        const button = (look: string, label: string, to: Address) => (
          <button
            type="button"
            class={`button ${look}`}
            onClick={() => go(to)}
          >
            {label} <span class="unseen">{title}</span>
          </button>
        );
        const size = { low, high, shortest, longest };
        return (
          <li key={rules} data-game={rules}>
            <Crest />
            <div>
              <h2>{title}</h2>
              <small>{t("{low} to {high} players · {shortest} to {longest} min", size)}</small>
            </div>
            <p>{pitch}</p>
            <div class="buttons">
              {button("quiet", t("Rules"), toRules(rules))}
              {button("primary", t("Play"), playAt(rules))}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
