"""What any tabletop shows, whatever runs it: counters, cards, markers and dice, and the steps that change them."""
