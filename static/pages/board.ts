// The board follows the evening, counts the timer down, and announces each piece of news.

import { follow } from "./follow.ts";

const ANNOUNCEMENT = 8000;

let skew = 0;
let until = 0;
const latest = () => document.querySelector("[data-news]");
/** An undo brings back older news, which is not announced again. */
const announced = new Set([latest()?.getAttribute("data-news")]);

function tick() {
  latest()?.classList.toggle("fresh", performance.now() < until);
  const countdown = document.querySelector(".countdown");
  if (!(countdown instanceof HTMLElement)) return;
  const { at, left, running } = countdown.dataset;
  const passed = running === undefined ? 0 : Math.max(0, Date.now() + skew - Number(at));
  const seconds = Math.max(0, Math.ceil((Number(left) - passed) / 1000));
  countdown.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  countdown.classList.toggle("ended", seconds === 0);
}

follow((response, changed) => {
  document.body.classList.toggle("offline", !response);
  const time = Number(response?.headers.get("Temoin-Time"));
  if (time && Math.abs(time - Date.now() - skew) > 500) skew = time - Date.now();
  const news = latest()?.getAttribute("data-news");
  if (changed && !announced.has(news)) until = performance.now() + ANNOUNCEMENT;
  announced.add(news);
  tick();
});
setInterval(tick, 200);
