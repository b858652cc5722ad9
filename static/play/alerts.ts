// All that a game's screen has to tell the host, for the frame's one line.

import { DEALERS } from "../core/rules/registry.ts";
import type { Alert } from "../ui/frame/alert_queue.ts";
import { absentees } from "./absentees.tsx";
import { dealAlerts } from "./dealing/alerts.tsx";
import type { Place } from "./screen.ts";

export function gameAlerts(place: Place): Alert[] {
  const { game, screen } = place;
  return [
    ...(game.rules in DEALERS ? dealAlerts(place) : []),
    ...screen.alerts?.(place) ?? [],
    ...absentees(place),
  ];
}
