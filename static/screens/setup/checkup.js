// A minute's check before the guests arrive.

import { t } from "../../language.js";
import { offline } from "../../sync/files.js";
import { laptop } from "../../sync/sync.js";
import { draft, revise, up } from "../../ui/router.js";
import { icon, view } from "../../ui/view.js";
import { toggle } from "../parts/controls.js";
import { misprinted, movedNotice } from "../slips.js";

/** Something that Témoin can see for itself. @param {boolean} good @param {string} title @param {string} advice */
function finding(good, title, advice) {
  return view("finding", {
    root: { class: good && "good" },
    icon: icon(good ? "check" : "waiting"),
    title,
    detail: good ? t("Checked") : advice,
  });
}

/** @param {import("../../store/log.js").Log} log @returns {import("../parts/frame.js").Page} */
export function checkupPage(log) {
  const { evening } = log;
  const online = laptop.link === "online";
  const reached = online && laptop.summary.reached;
  const printed = evening.listed().every(({ id }) => evening.printed.has(id));
  const findings = [
    finding(
      online,
      t("This phone reaches the laptop"),
      t("Join the same Wi-Fi, and check that Témoin is running."),
    ),
    finding(
      offline.kept,
      t("This phone can carry on without it"),
      t("Stay near the laptop for a moment."),
    ),
    finding(
      online && printed && !misprinted(log).length,
      t("Every slip is for this address"),
      t("Print or show them here. Skip this if you deal another way."),
    ),
    finding(
      reached,
      t("A guest’s phone connects"),
      t(
        "Have someone scan the code below. If it fails, try a phone’s hotspot, or let Témoin through the laptop’s firewall.",
      ),
    ),
  ];
  const code = {
    name: null,
    qr: { src: `/print/${log.id}/address.svg` },
    text: `${laptop.summary.address}/s`,
  };
  return {
    title: t("Before the party"),
    back: () => up(`/e/${log.id}`),
    body: [
      toggle(t("The laptop is plugged in"), "", Boolean(draft().power), (power) =>
        revise({ power }),
      ),
      toggle(t("Its lid stays open"), t("Closing it stops Témoin."), Boolean(draft().lid), (lid) =>
        revise({ lid }),
      ),
      view("rows", { root: findings }),
      movedNotice(log),
      online && !reached && view("guest-code", code),
    ],
  };
}
