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
  const [alert, ...others] = queue.order(alerts);
  // Keyed, so that each notice arrives closed, even one that comes back.
  return alert ? <Line key={alert.id} alert={alert} others={others} /> : null;
}

function Line({ alert, others }: { alert: Alert; others: Alert[] }) {
  const [isOpen, setOpen] = useState(false);
  const { text, detail, alarm, actions } = alert;
  return (
    <div class="stack close">
      <div class={classes("notice", alarm && "alarm")}>
        <button
          type="button"
          class="alert-line"
          aria-expanded={isOpen}
          onClick={() => setOpen(!isOpen)}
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
