"""The logs of a pack as their bare text. Making real files of them, only to read those again, takes minutes."""

import json
import zipfile
from array import array

from tests.support.reference import PACKS


def packed_logs(pack_name):
    """The name, text and truth of each."""
    with zipfile.ZipFile(PACKS / f"{pack_name}.pack") as pack:
        index, words = json.loads(pack.read("files")), pack.read("words").split(b"\t")
        numbers = array("I", pack.read("numbers"))
    for game in index["games"]:
        text = b"\t".join(map(words.__getitem__, numbers[game["first"] : game["last"]]))
        yield game["name"], text, json.loads(index["others"][game["name"].replace(".vlog", ".truth.json")])
