"""Solitaire in outline: stats, the Horde's instincts, and a few kinds of card.

A turn of it is quick enough to try every battle, and to learn from far more games than the engine could play.
"""
