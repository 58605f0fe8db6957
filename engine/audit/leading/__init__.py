"""Leads the players through a declared attack at a table that enforces nothing.

The audit finds the position in which the attack was declared. `engine.play` then fights it, and each of its questions
is answered by what the table shows. The first that the table does not answer is the one to ask.
"""
