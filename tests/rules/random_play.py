"""What the tests of random fights share."""

from tenfold.world import fights, play

TEMPERS = ("reckless", "cautious", "cunning", "cowardly", "protective")


def is_on(game):
    return fights.in_fight(game.view) and not play.is_over(game.view)


def play_through(game, dice, line, log, most, fallback):
    """Play a line, and answer up to `most` questions at random. `fallback(question)` answers one with no choices."""
    for _ in range(most):
        log.append(f"> {line}")
        reply = game.game.send(line)
        log.append(reply.text)
        if reply.status != "question":
            break
        question = game.game.question
        answers = [str(n + 1) if question.numbered else choice.id for n, choice in enumerate(question.choices)]
        line = dice.choice([each for each in answers if each not in ("always", "never")] or [fallback(question)])
    return reply
