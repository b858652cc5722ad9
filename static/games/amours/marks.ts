// The strip's small drawings, on a grid of 24, for the screen and for the image.

export const HEARTS = {
  whole: "M12 21C7 17.5 2 13.5 2 8.5 2 3 9.5 1.5 12 7c2.5-5.5 10-4 10 1.5 0 5-5 9-10 12.5z",
  broken: "M10.5 20.5C6 17 1 13.5 1 8.5 1 3 8 1.5 10.5 6L8.5 10.5l3.5 3-2.5 3z" +
    "M13 6c2.5-4.5 10-3 10 2.5 0 5-5 8.5-10 12l-1-3.7 3-3.5-3.7-3.2z",
};

export const CROWN = "M2 7l5.5 5L12 3l4.5 9L22 7l-2.5 11h-15zM4.5 20h15v2h-15z";

/** From the middles of two couples to the one that they become, in a box of 100 by 20. */
export const CONFLUENCE = "M23 0C23 14 50 4 50 20M77 0C77 14 50 4 50 20";
