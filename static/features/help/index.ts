// The hosts' help.

export { helpIn, HelpPage, HelpRow } from "./help.tsx";
