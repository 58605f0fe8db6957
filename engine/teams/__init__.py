"""Two players a side: who may do what.

`seats`, `clauses` and `dealing` hold the variant's rules, and know neither game. `illusions/` applies them to what a
caller tells of a game of Illusions of Glory, and `paths/` to a position of Paths of Glory.
"""
