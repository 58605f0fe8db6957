"""The files of `data/` as typed values. Each space, unit and card exists once, so they compare by identity."""
