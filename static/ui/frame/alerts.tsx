// Notices at the top of a screen. In a game they share one line, which opens on a tap.

import { useState } from "preact/hooks";
import { classes } from "../classes.ts";
import { Icon } from "../icons.tsx";
import { tn } from "../language.ts";
import { Notice } from "../text.tsx";
import { type Alert, AlertQueue } from "./alert_queue.ts";

const queue = new AlertQueue(); // It outlives the screen, which every form replaces.

export function AlertList({ alerts }: { alerts: Alert[] }) {
  return (
    <>
      {alerts.map(({ id, text, detail, alarm, actions }) => (
        <Notice key={id} alarm={alarm} text={detail ? `${text} ${detail}` : text}>{actions}</Notice>
      ))}
    </>
  );
}

export function AlertLine({ alerts }: { alerts: Alert[] }) {
  const [opened, setOpened] = useState("");
  const [alert, ...others] = queue.order(alerts);
  if (!alert) return null;
  const { id, text, detail, alarm, actions } = alert;
  const isOpen = opened === id;
  return (
    <div class="alerts stack close">
      <div class={classes("notice", alarm && "alarm")}>
        <button
          type="button"
          class="alert-line"
          aria-expanded={isOpen}
          onClick={() => setOpened(isOpen ? "" : id)}
        >
          <span>{text}</span> {others.length > 0 && (
            <b
              role="img"
              aria-label={tn("{count} more notice", "{count} more notices", others.length)}
            >
              +{others.length}
            </b>
          )}
          <Icon name="next" />
        </button>
        {isOpen && detail && <p>{detail}</p>}
        {isOpen && actions && <div class="buttons">{actions}</div>}
      </div>
      {isOpen && <AlertList alerts={others} />}
    </div>
  );
}
