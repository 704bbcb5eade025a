from kwatlab.experiments.experiment import Listed


def add_real(experiment, rolls):
    """Add rolls of real dice, each a tuple of faces."""
    experiment.add([Listed(tuple(experiment.dice.codes[roll] for roll in rolls))])
