// The timer and the games' time limits, on the board and on a guest's page.

export class Countdowns {
  private skew = 0;

  /** Devices' clocks differ, so they all count by the server's. */
  setBy(response: Response | null) {
    const time = Number(response?.headers.get("Temoin-Time"));
    if (time && Math.abs(time - Date.now() - this.skew) > 500) this.skew = time - Date.now();
  }

  /** True if one has just run out, and so takes more room. */
  tick(): boolean {
    const now = Date.now() + this.skew;
    return [...document.querySelectorAll<HTMLElement>(".countdown")].filter((countdown) => {
      const { at, left, running } = countdown.dataset;
      const passed = running === undefined ? 0 : Math.max(0, now - Number(at));
      const seconds = Math.max(0, Math.ceil((Number(left) - passed) / 1000));
      const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      const figures = countdown.querySelector("b");
      if (figures && figures.textContent !== time) figures.textContent = time;
      const { classList } = countdown;
      return classList.contains("ended") !== classList.toggle("ended", !seconds);
    }).length > 0;
  }
}
