// The countdown, and alarms.

export { Alarm } from "./alarm.tsx";
export { Awake, AwakeHint } from "./awake.tsx";
export { ClockFace, FacePage, TimerPage, TimerRow } from "./timer.tsx";
export { ScreenKeeper } from "./wake_lock.ts";
