// What is said over a screen: a passing message, an "are you sure?", and words for screen readers.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Refusal } from "../../core/rules/fields.ts";
import { Unreachable } from "../../core/sync/transport.ts";
import { eveningIn, toApp } from "../../core/util/addresses.ts";
import { classes } from "../classes.ts";
import { useEvents, useSignal } from "../hooks.ts";
import { explain, t } from "../language.ts";
import {
  complain,
  type Doubt,
  doubts,
  failures,
  guarded,
  sayings,
  type Toast,
  toasts,
} from "../messages.ts";
import { path } from "../router.ts";
import { whyNoLaptop } from "./laptop.tsx";
import { namer } from "./names.ts";
import { usePhone } from "./phone.ts";

export function Overlays() {
  const { store, laptop } = usePhone();
  const [doubt, setDoubt] = useState<Doubt>();
  const [said, setSaid] = useState("");
  useSignal(doubts, setDoubt);
  useSignal(sayings, setSaid);
  useSignal(failures, (error) => {
    const log = store.logs.get(eveningIn(path()));
    if (error instanceof Refusal) return complain(explain(error, log && namer(log.evening)));
    if (error instanceof Unreachable) {
      // Pairing is the one thing that an unpaired phone asks of the laptop.
      return complain(
        path() === toApp("pair")
          ? t("This needs the laptop. Move closer to it, and try again.")
          : whyNoLaptop(laptop, error),
      );
    }
    complain(t("That did not work. Check the link to the laptop, and try again."));
    console.error(error);
  });
  return (
    <>
      <Toasts />
      <p id="said" class="unseen" aria-live="polite">{said}</p>
      {doubt && <AreYouSure doubt={doubt} onClose={() => setDoubt(undefined)} />}
    </>
  );
}

function Toasts() {
  const [toast, setToast] = useState<Toast>();
  useSignal(toasts, setToast);
  // The next tap shows that the organiser has moved on.
  useEvents(
    ["click"],
    ({ target }) => (target instanceof Element && target.closest("#toast")) || setToast(undefined),
    true,
  );
  useEffect(() => {
    if (!toast) return;
    const timeout = setTimeout(
      () => setToast(undefined),
      toast.problem || toast.undo ? 8000 : 4000,
    );
    return () => clearTimeout(timeout);
  }, [toast]);
  const undo = guarded(() => {
    setToast(undefined);
    return toast?.undo?.();
  });
  return (
    <div id="toast" role="status">
      {toast && (
        <div
          key={toast.text}
          class={classes("toast", toast.problem && "problem")}
          role={toast.problem ? "alert" : undefined}
        >
          <p>{toast.text}</p>
          {toast.undo && <button type="button" class="button" onClick={undo}>{t("Undo")}</button>}
        </div>
      )}
    </div>
  );
}

function AreYouSure({ doubt, onClose }: { doubt: Doubt; onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useEvents(["popstate"], () => dialog.current?.close());
  const answer = () => {
    doubt.answer(dialog.current?.returnValue === "yes");
    onClose();
  };
  return (
    <dialog aria-labelledby="sure-title" data-busy ref={dialog} onClose={answer}>
      <form method="dialog" class="stack">
        <h2 id="sure-title">{doubt.title}</h2>
        {doubt.text.split("\n").map((line) => <p key={line}>{line}</p>)}
        <div class="buttons">
          <button type="submit" class="button" value="no">{t("Cancel")}</button>
          <button type="submit" class="button primary" value="yes">{doubt.yes}</button>
        </div>
      </form>
    </dialog>
  );
}
