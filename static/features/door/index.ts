// The one code that every guest scans, and letting them in.

export { DoorPage, DoorRow } from "./door.tsx";
export { WelcomeCode } from "./welcome_code.tsx";
