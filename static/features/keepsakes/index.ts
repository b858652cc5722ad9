// Images and sheets to take home.

export { KeepsakePage, KeepsakesPage } from "./keepsakes.tsx";
