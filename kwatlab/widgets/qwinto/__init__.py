"""The Qwinto widgets: the dice game, the card game and the score pad."""
