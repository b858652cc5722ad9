"""The words of the introductions. They are Témoin's own: none is from the published game.

A cast is drawn by position in these lists, so changing their length or order recasts stored games.
"""

from host.common.translatable import N_
from host.games.definition import Likeness

TITLE = N_("The Ball of the Faithful")
PROLOGUE = (
    N_(
        "It is 1901. The century is brand new, and so is the electric light, which "
        "leaves far fewer dark corners."
    ),
    N_(
        "Tonight, the Grand Hotel gives a ball for the most faithful couples in the "
        "world. The jury did not look very closely."
    ),
    N_("By dawn, only two couples will be left. Until then, smile: you are about to be announced."),
)
EPILOGUE = N_("Everyone has met, and nobody has anything to hide. Let the ball begin!")

# In every language, a character's name and line must suit anyone, Cupid included.
CHARACTERS = (
    Likeness("aeronaut", N_("Aeronaut"), N_("I look down on people, but only for work.")),
    Likeness("pianist", N_("Pianist"), N_("I mostly play duets. Do not ask with whom.")),
    Likeness("botanist", N_("Botanist"), N_("If you find me behind the palms, it is for science.")),
    Likeness(
        "astronomer", N_("Astronomer"), N_("I am out every night, and the moon will vouch for me.")
    ),
    Likeness("photographer", N_("Photographer"), N_("Hold still. I keep all the negatives.")),
    Likeness(
        "detective", N_("Detective"), N_("I suspect nobody. But then, I have only just arrived.")
    ),
    Likeness(
        "motorist",
        N_("Motorist"),
        N_("I have done twenty miles an hour. Nothing frightens me now."),
    ),
    Likeness(
        "telegraphist",
        N_("Telegraphist"),
        N_("Heart taken. Stop. Do not insist. Stop. Or only a little."),
    ),
    Likeness("archaeologist", N_("Archaeologist"), N_("Bury what you like. I shall dig it up.")),
    Likeness("chemist", N_("Chemist"), N_("Some mixtures explode. I try them all.")),
    Likeness("tightrope", N_("Tightrope walker"), N_("I have never put a foot wrong. So far.")),
    Likeness(
        "medium", N_("Spirit medium"), N_("Tables talk to me, and this one has plenty to say.")
    ),
    Likeness("diplomat", N_("Diplomat"), N_("I change alliances as others change gloves.")),
    Likeness("cyclist", N_("Cyclist"), N_("I own a tandem, and the back seat is often free.")),
    Likeness(
        "captain",
        N_("Sea captain"),
        N_("A love in every port? Slander. I have never been to Hull."),
    ),
    Likeness("conjuror", N_("Conjuror"), N_("Lend me your wedding ring. You will hardly miss it.")),
    Likeness(
        "journalist", N_("Journalist"), N_("Tell me all. It stays between you, me and my readers.")
    ),
    Likeness("painter", N_("Portrait painter"), N_("I am not staring at you. I am working.")),
    Likeness(
        "mountaineer", N_("Mountaineer"), N_("I have climbed Mont Blanc. What is a balcony to me?")
    ),
    Likeness("milliner", N_("Milliner"), N_("I turn heads, and then I measure them.")),
    Likeness("notary", N_("Notary"), N_("I believe in eternal love, subject to clause twelve.")),
    Likeness("dentist", N_("Dentist"), N_("With me, everyone opens up in the end.")),
    Likeness(
        "entomologist",
        N_("Butterfly collector"),
        N_("I do flit about, but strictly for the museum."),
    ),
    Likeness("architect", N_("Architect"), N_("Every house I build has a back staircase.")),
)

# One for each seat of the largest table.
CITIES = (
    Likeness("paris", N_("Paris"), N_("It all began in a lift, stuck halfway up the Tower.")),
    Likeness("venice", N_("Venice"), N_("One gondola, two oars, and two ideas of where to go.")),
    Likeness("london", N_("London"), N_("They married in thick fog, most probably each other.")),
    Likeness("vienna", N_("Vienna"), N_("One waltz too many, and the banns were read.")),
    Likeness("cairo", N_("Cairo"), N_("A love like the pyramids: nobody knows how it was done.")),
    Likeness(
        "amsterdam",
        N_("Amsterdam"),
        N_("A marriage as sound as a sea wall, and checked daily for leaks."),
    ),
    Likeness(
        "pisa", N_("Pisa"), N_("The marriage leans a little, but people come from afar to see it.")
    ),
    Likeness("naples", N_("Naples"), N_("A peaceful home, at the foot of a volcano.")),
    Likeness("athens", N_("Athens"), N_("The roof fell in long ago, but the façade is superb.")),
    Likeness("kyoto", N_("Kyoto"), N_("Never a raised voice: the walls are made of paper.")),
    Likeness(
        "constantinople",
        N_("Constantinople"),
        N_("One bedroom in Europe, one in Asia. They get on perfectly."),
    ),
    Likeness("newyork", N_("New York"), N_("Met on Monday, married on Tuesday. Time is money.")),
    Likeness(
        "montecarlo",
        N_("Monte Carlo"),
        N_("Each staked everything on the other’s fortune. There was none."),
    ),
    Likeness(
        "petersburg", N_("Saint Petersburg"), N_("Ten years married, and about to break the ice.")
    ),
    Likeness(
        "rio",
        N_("Rio de Janeiro"),
        N_("They met at the carnival, and have yet to take off their masks."),
    ),
    Likeness(
        "biarritz", N_("Biarritz"), N_("They came for the sea air, and stayed for the storms.")
    ),
)

CUPID = Likeness(
    "nowhere",
    N_("The Black Cupid"),
    N_("No address, no spouse, no invitation, and excellent eyesight."),
)
