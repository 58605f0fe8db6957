"""The audit: from the steps at a table to the orders that explain them. The engine alone says what is legal.

`follow.advance` is the way in. It cuts the steps into episodes (`episodes`, `cuts`), reads each in every way that
the `assumptions` allow (`judge`), and keeps the cheapest reading.
"""
