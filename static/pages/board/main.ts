// The board follows the evening, counts down, turns its pages, and shows each piece of news.

import { Countdowns } from "../common/countdowns.ts";
import { patchDom } from "../common/patch_dom.ts";
import { follow } from "../common/poll.ts";
import { Newsflash } from "./newsflash.ts";
import { all, shrink } from "./fit.ts";
import { PanelPager } from "./panels.ts";
import { Sounds } from "./sounds.ts";
import { keepScreenOn } from "./wake_lock.ts";

const [panels, countdowns, sounds] = [new PanelPager(), new Countdowns(), new Sounds()];
const newsflash = new Newsflash(play);
const played = new WeakSet(all("[data-sound]"));
let [drawnAt, offline] = [performance.now(), false];

function play(sound: string) {
  if (all(".muted").length) sounds.play(sound);
}

/** An upgraded server has another script and other styles. */
function update(old: Element, fresh: Element) {
  const [was, is] = [old, fresh].map((main) => main.querySelector("header")?.dataset.edition);
  if (is && is !== was) location.reload();
  else patchDom(old, fresh);
}

/** True if the request for a click has come or gone. */
function askForSound(): boolean {
  const [request] = all(".muted");
  const needless = !request || !sounds.prepare() || sounds.allowed;
  if (!request || request.hidden === needless) return false;
  request.hidden = needless;
  return true;
}

function draw(changed = false) {
  const [now, ended] = [performance.now(), countdowns.tick()];
  if (ended && !changed) play("gong"); // After a change, those that had run out do so again.
  const moved = askForSound() || ended || changed;
  if (moved) {
    all(".panels").forEach((holder) => holder.classList.add("measured"));
    all(".board .shrinks").forEach(shrink);
    panels.bind();
  }
  if (!newsflash.covers) panels.turner.pass(now - drawnAt);
  drawnAt = now;
  panels.show(now);
  if (!document.hidden) newsflash.show(now, panels.turner.round, moved);
}

function answered(response: Response | null, changed: boolean) {
  countdowns.setBy(response);
  if (response) newsflash.hear();
  const wasOffline = offline;
  offline = document.body.classList.contains("offline");
  draw(changed || offline !== wasOffline);
  for (const asking of all("[data-sound]").filter((element) => !played.has(element))) {
    played.add(asking);
    play(asking.dataset.sound ?? "");
  }
}

document.body.classList.add("scripted");
// Before anything is laid out: `follow` compares what it is sent with the page as it came.
follow(answered, update);
draw(true);
setInterval(draw, 200);
keepScreenOn(navigator.wakeLock, document);
addEventListener("resize", () => draw(true));
for (const type of ["click", "keydown"]) addEventListener(type, () => void sounds.allow());
