// The level of one line: its total in one tap, or its cards added up as they are turned over.

import { useState } from "preact/hooks";
import { adjust, type Drawn, drawn, pick, type Questions } from "../../play/questions.ts";
import { Button } from "../../ui/button.tsx";
import { classes } from "../../ui/classes.ts";
import { submitting } from "../../ui/fields.tsx";
import { figure, signed, t } from "../../ui/language.ts";
import { guarded } from "../../ui/messages.ts";
import { type Contract, LIMIT } from "./rules.ts";
import { numberIn, standing } from "./words.ts";

type Line = "operation" | "cover";

/** Each line's cards are kept latest first. */
export interface LinePicks {
  byCard: boolean;
  "operation cards": number[];
  "cover cards": number[];
}

const TOTALS = 15; // Three rows of five, with the level that is needed in the middle.
const CARDS = [1, 2, 3, 4, 5, -1, -2, -3, -4, -5];

export function whatLevel(
  line: Line,
  contract: Contract,
  picks: Partial<LinePicks>,
): Questions<number> {
  const needed = contract[line];
  const [label, question] = line === "operation"
    ? [t("Operation"), t("Operation total? It needs {needed}.", { needed })]
    : [t("Cover"), t("Cover total? It needs {needed}.", { needed })];
  const cards = picks[`${line} cards`] ?? [];
  return drawn<number>({
    name: line,
    label,
    question,
    draw: () => (picks.byCard ? cardByCard(line, needed, cards) : totals(line, needed, label)),
    show: figure,
  });
}

function totals(line: Line, needed: number, label: string): Drawn {
  const lowest = Math.min(needed - Math.floor(TOTALS / 2), LIMIT - TOTALS + 1);
  const answer = (total: number) => pick({ [line]: total });
  return {
    body: (
      <>
        <div class="contrats-keys">
          {Array.from({ length: TOTALS }, (_, index) => lowest + index).map((total) => (
            <button
              key={total}
              type="button"
              class={classes("contrats-key", total >= needed && "enough")}
              onClick={guarded(() => answer(total))}
            >
              {figure(total)}
            </button>
          ))}
        </div>
        <OtherTotal onSubmit={(text) => answer(numberIn(text, label, -LIMIT))} />
      </>
    ),
    actions: (
      <Button icon="cards" onTap={() => adjust({ byCard: true })}>{t("Add up the cards")}</Button>
    ),
  };
}

/** No `inputmode`: the iPhone's number pad has no minus sign. No `value`: a lone "-" reads as "". */
function OtherTotal({ onSubmit }: { onSubmit(text: string): unknown }) {
  const [text, setText] = useState("");
  return (
    <form
      class="contrats-other"
      autocomplete="off"
      novalidate
      data-busy={text !== "" || undefined}
      onSubmit={submitting(() => onSubmit(text))}
    >
      <label class="field">
        {t("Another total")}
        <input
          name="total"
          type="number"
          enterkeyhint="done"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button">{t("OK")}</button>
    </form>
  );
}

function cardByCard(line: Line, needed: number, cards: number[]): Drawn {
  const change = (changed: number[]) => adjust({ [`${line} cards`]: changed });
  const total = cards.reduce((sum, value) => sum + value, 0);
  return {
    body: (
      <>
        <div class="contrats-sum">
          <Turned cards={cards} onChange={change} />
          <output>
            <b class="digits">{figure(total)}</b> <small>{standing(total, needed)}</small>
          </output>
        </div>
        <div class="contrats-keys">
          {CARDS.map((value) => (
            <button
              key={value}
              type="button"
              class="contrats-key"
              data-repeat
              onClick={guarded(() => change([value, ...cards]))}
            >
              {signed(value)}
            </button>
          ))}
        </div>
      </>
    ),
    actions: (
      <>
        <Button onTap={() => adjust({ byCard: false })}>{t("Give a total")}</Button>
        <Button look="primary" onTap={() => pick({ [line]: total })}>{t("Continue")}</Button>
      </>
    ),
  };
}

/** The cards counted so far. A tap takes one back. */
function Turned({ cards, onChange }: { cards: number[]; onChange(cards: number[]): unknown }) {
  return (
    <div>
      {!cards.length && <p class="hint">{t("Tap each card of the line, the rivals’ too.")}</p>}
      {cards.map((value, index) => (
        <button
          key={index}
          type="button"
          class="contrats-key turned"
          aria-label={t("Take back {value}", { value: signed(value) })}
          onClick={guarded(() => onChange(cards.filter((_, other) => other !== index)))}
        >
          {signed(value)}
        </button>
      ))}
    </div>
  );
}
