"""A second look at a sentence, by what has just been said. The model reads each one alone.

Nothing here makes a move in a board game, and nothing is taken from a sentence that is read as grave.
"""
