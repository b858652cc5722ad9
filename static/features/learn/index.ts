// Each game's guide and lesson.

export { GuideButton, GuidePage, Guides, guidesIn } from "./guide.tsx";
export { LessonPage } from "./lesson.tsx";
export { LessonOffer, LessonRow } from "./offer.tsx";
export { LessonChannel } from "./television.tsx";
