"""The audit: from the steps at a table to the orders that explain them. The engine alone says what is legal.

`follow.settle` is the way in. It cuts the steps into episodes (`divide/`), reads each in every way that the
`assumptions` allow (`judge`, `propose/`, `combat/`), and keeps the cheapest reading. What steers that search is kept
apart from what it knows: `costs` ranks the readings, `budget` limits them, and `certainty` says what may be told.
"""
