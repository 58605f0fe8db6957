"""Parses XML that cannot be trusted, with entities, document types and the network all refused."""

from typing import TYPE_CHECKING

from engine.model.errors import InputError

if TYPE_CHECKING:
    from lxml.etree import _Element


def parse(data: bytes, name: str) -> "_Element":
    from lxml import etree  # only a VASSAL file pays for the import

    parser = etree.XMLParser(resolve_entities=False, no_network=True, load_dtd=False, huge_tree=False)
    try:
        root = etree.fromstring(data, parser)
    except (etree.XMLSyntaxError, ValueError):
        raise InputError(f"The file's {name} is not well-formed XML.") from None
    if root.getroottree().docinfo.internalDTD is not None:
        raise InputError(f"The file's {name} declares a document type or entities, which VASSAL never writes.")
    return root
