// Draws the app, and draws it again whenever anything changes: tap, entry, fold, redraw.

import { Fragment, render } from "preact";
import { followArrivals } from "../core/conflicts/arrivals.ts";
import { GUESTS_NEWS } from "../features/announcements/index.ts";
import { Alarm, Awake, ScreenKeeper } from "../features/timer/index.ts";
import { SCREENS } from "../games/screens.ts";
import { Screens } from "../play/screen.ts";
import { Overlays } from "../ui/frame/overlays.tsx";
import { PageNews, Waiting } from "../ui/frame/page.tsx";
import { type Phone, ThisPhone } from "../ui/frame/phone.ts";
import { isLeaving, navigation, path, visit } from "../ui/router.ts";
import { screenAt } from "./routes.tsx";

export function show(phone: Phone, root: HTMLElement, overlays: HTMLElement): void {
  let due = false;
  const screenKeeper = new ScreenKeeper(navigator);

  function draw() {
    due = false;
    if (isLeaving()) return;
    const [screen, splash] = [screenAt(path(), phone), root.querySelector(".splash")];
    if (splash && !screen) return; // It says as much, and is already painted.
    splash?.remove();
    render(
      <ThisPhone.Provider value={phone}>
        <Screens.Provider value={SCREENS}>
          <Awake.Provider value={screenKeeper}>
            <PageNews.Provider value={GUESTS_NEWS}>
              <Fragment key={visit()}>{screen ?? <Waiting />}</Fragment>
            </PageNews.Provider>
          </Awake.Provider>
        </Screens.Provider>
      </ThisPhone.Provider>,
      root,
    );
  }

  /** Once for all that a tap changes, and before any other tap. */
  function drawSoon() {
    if (!due) queueMicrotask(() => due && draw());
    due = true;
  }

  followArrivals(phone.store, phone.preferences);
  for (const part of [phone.store, phone.laptop, phone.preferences, phone.files, screenKeeper]) {
    part.changed.listen(drawSoon);
  }
  phone.door.changed.listen(drawSoon);
  navigation.listen(draw);
  render(
    <ThisPhone.Provider value={phone}>
      <Overlays />
      <Alarm screenKeeper={screenKeeper} onTurn={drawSoon} />
    </ThisPhone.Provider>,
    overlays,
  );
  draw();
}
