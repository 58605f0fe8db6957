"""The two sides."""

from enum import StrEnum


class Side(StrEnum):
    CP = "cp"
    AP = "ap"


CP, AP = Side.CP, Side.AP
SIDES = (CP, AP)
ENEMY = {CP: AP, AP: CP}
SIDE_NAMES = {CP: "the Central Powers", AP: "the Allies"}
