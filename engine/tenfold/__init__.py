"""Tenfold: a text-adventure engine for playing tabletop RPGs alone."""

from tenfold.core.errors import TenfoldError
from tenfold.game import Game
from tenfold.session.reply import Reply

__all__ = ["Game", "Reply", "TenfoldError"]
