import { deepStrictEqual as same } from "node:assert/strict";
import { alphabetical, matches } from "../../../static/ui/name_search.ts";

const NAMES = ["Zoé", "Emma", "élodie", "Eddy", "Jean-Noël O’Hara", "Łukasz", "Lætitia", "明"];
const found = (typed) => NAMES.filter((name) => matches(name, typed));

Deno.test("names sort as in a dictionary, and numbers by their value", () => {
  const names = ["Zoé (10)", "Emma", "élodie", "Zoé (2)", "Eddy"];
  same(alphabetical(names, String), ["Eddy", "élodie", "Emma", "Zoé (2)", "Zoé (10)"]);
});

Deno.test("a search ignores accents, case, hyphens and the order of words", () => {
  for (const typed of ["jean noel", "OHARA", "o'hara jean", " noël "]) {
    same(found(typed), ["Jean-Noël O’Hara"]);
  }
  same(["ELO", "luk", "laet", "明", "x"].map(found), [
    ["élodie"],
    ["Łukasz"],
    ["Lætitia"],
    ["明"],
    [],
  ]);
  same(found(""), NAMES);
});
