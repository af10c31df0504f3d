"""Stand-ins for whoever answers the forge."""

import random


class Dice:
    """Answers at random: by the weights, or if `wild`, with no regard for them."""

    def __init__(self, seed, wild=False):
        self.random, self.wild = random.Random(seed), wild

    def one(self, prompt, offers):
        weights = [1 if self.wild else offer.weight for offer in offers]
        return self.random.choices(offers, weights if any(weights) else None)[0].label

    def number(self, prompt, low, high, usual):
        assert low <= usual <= high
        return self.random.randint(low, high) if self.wild else usual


class Script:
    """Gives these answers in order, each of which must be on offer, and then keeps what is left."""

    def __init__(self, *answers):
        self.answers, self.offered = list(answers), []

    def one(self, prompt, offers):
        self.offered = [offer.label for offer in offers]
        answer = self.answers.pop(0) if self.answers else "Keep the rest"
        assert answer in self.offered, prompt
        return answer

    def number(self, prompt, low, high, usual):
        assert low <= self.answers[0] <= high, prompt
        return self.answers.pop(0)
