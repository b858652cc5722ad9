// The list of evenings, and one evening's home.

export { CheckupPage } from "./checkup.tsx";
export { describe, EveningsPage, latestFirst, NewEveningPage } from "./evening_list.tsx";
export { EveningPage } from "./evening_page.tsx";
export { EveningSettingsPage } from "./evening_settings.tsx";
export { PreparePage } from "./prepare.tsx";
export { RulesPage } from "./rules.tsx";
export { StandingsPage } from "./standings.tsx";
export { WelcomePage } from "./welcome.tsx";
