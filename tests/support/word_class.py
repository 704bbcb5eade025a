"""A pupil in a round of Awatese, who answers through a board's page or a socket."""

from tests.support.learning import piles_after


def answer_exercise(pupil, slips=None):
    """Answer what is on screen, and go on. `slips` gives wrong words, each used once."""
    exercise = pupil.scene["round"]["exercise"]
    kind, word = exercise["kind"], exercise["word"]
    if kind in ("type", "name"):
        pupil.send("type", text=slips.pop(word, word) if slips else word)
    elif kind == "match":
        for option in exercise["options"]:
            pupil.send("pair", word=option, partner=option)
    elif kind == "act":
        table = exercise["table"]
        piles = [*table["hands"], table["pot"]]
        pupil.send("act", piles=piles_after(exercise["roll"], piles))
    elif kind != "meet":
        pupil.send("pick", option=word)
    assert "error" not in pupil.send("go on")


def learn(pupil, parts, **slips):
    """Finish so many parts. Six of them teach and test all twelve faces."""
    for _ in range(parts):
        pupil.send("start")
        while pupil.scene["round"]["exercise"]:
            answer_exercise(pupil, slips)
