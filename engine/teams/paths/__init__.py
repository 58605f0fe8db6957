"""Paths of Glory in teams: a house rule adapted from the variant, under the options `ap_team` and `cp_team`."""
