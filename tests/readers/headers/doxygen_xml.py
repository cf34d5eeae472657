"""What Doxygen itself makes of some headers, as texts that can be compared with the schema's.

A text is a list of words, in which `[` opens a list, `*` opens an item and `]` closes the list.
"""

import re
import subprocess

from lxml import etree

from apigen.schema import Enum, Function, ItemList, Note, Struct, Table, plain_text

OPTIONS = """
GENERATE_HTML = NO
GENERATE_LATEX = NO
GENERATE_XML = YES
XML_PROGRAMLISTING = NO
QUIET = YES
WARNINGS = NO
EXTRACT_ALL = YES
AUTOLINK_SUPPORT = NO
DISTRIBUTE_GROUP_DOC = YES
SEARCH_INCLUDES = NO
MACRO_EXPANSION = YES
EXPAND_ONLY_PREDEF = YES
"""
DECORATIONS = "CUDAAPI CUDARTAPI SANITIZERAPI __CUDA_DEPRECATED __device_builtin__ __dv(x)"
# Defined in NVIDIA's own configuration, so Doxygen has no text for them here.
STOCK_NOTE = re.compile(r"\\(note_\w+|notefnerr)")
LISTS = ("itemizedlist", "orderedlist")
BREAKS = ("para", "codeline", "sp", "linebreak", "entry", "title", "verbatim", "ndash", "mdash")
SECTIONS = ("parameterlist", "xrefsect", "simplesect")


def words(text):
    """Markdown takes the underscores of `__managed__` for bold type."""
    return [word.strip("_") or word for word in re.findall(r"\w+|\0.", text, re.ASCII)]


def outline(prose):
    """The schema's prose, as such a text."""
    text = []
    for block in prose:
        if isinstance(block, ItemList):
            text += ["[", *(x for item in block.items for x in ("*", *outline(item))), "]"]
        elif isinstance(block, Table):
            text += (x for row in block.rows for cell in row for x in outline(cell))
        else:
            text += outline(block.body) if isinstance(block, Note) else words(plain_text([block]))
    return text


def apigens_texts(api):
    """The texts of a schema, by symbol and by member or section."""
    texts = {}
    for symbol in (each for each in api.symbols() if not each.owner):
        texts[symbol.name, ""] = words(symbol.brief or "") + outline(symbol.body)
        notes = [each for each in symbol.notes if not each.stock]
        texts[symbol.name, " notes"] = outline([*notes, *getattr(symbol, "thread_safety", [])])
        texts[symbol.name, " deprecation"] = outline(symbol.deprecation)
        members = {Function: "params", Struct: "fields", Enum: "members"}.get(type(symbol))
        for member in getattr(symbol, members) if members else ():
            texts[symbol.name, f".{member.name}"] = outline(member.text)
    return texts


def doxygens_texts(headers, scratch):
    """The same from Doxygen's XML. A struct or an enum is under its tag."""
    for header in headers:
        (scratch / header.name).write_text(STOCK_NOTE.sub("\n", header.read_text()))
    options = OPTIONS + f"PREDEFINED = {' '.join(f'{each}=' for each in DECORATIONS.split())}"
    subprocess.run(
        ["doxygen", "-"], input=options.encode(), cwd=scratch, check=True, capture_output=True
    )
    texts = {}
    for path in sorted((scratch / "xml").glob("*.xml")):
        for compound in etree.parse(path).iter("compounddef"):
            for key, text in _compound(compound):
                texts[key] = texts.get(key) or text
    return texts


def _compound(compound):
    if compound.get("kind") in ("struct", "union"):
        name = compound.findtext("compoundname")
        yield from _symbol(name, compound)
        for field in compound.iter("memberdef"):
            yield (name, f".{field.findtext('name')}"), _member(field)
        return
    for member in compound.iter("memberdef"):
        name = member.findtext("name")
        yield from _symbol(name, member)
        for value in member.iter("enumvalue"):
            yield (name, f".{value.findtext('name')}"), _member(value)


def _symbol(name, element):
    brief, details = _descriptions(element)
    yield (name, ""), _text(brief, details)
    notes = details.xpath(".//simplesect[@kind='note' or @kind='warning' or @kind='remark']/para")
    safety = [each for each in notes if _text(each)[:2] == ["Thread", "safety"]]
    others = [each for each in notes if each not in safety]
    yield (name, " notes"), _text(*others) + _text(*safety)[2:]
    yield (name, " deprecation"), _text(*details.iter("xrefdescription"))
    for item in details.xpath(".//parameterlist[@kind='param']/parameteritem"):
        for parameter in item.iter("parametername"):
            yield (name, f".{''.join(parameter.itertext())}"), _text(item[-1])


def _member(element):
    """A field or an enumerator has one text, in which its deprecation follows the rest."""
    brief, details = _descriptions(element)
    sections = details.xpath(".//xrefdescription") + details.xpath(".//simplesect[@kind!='par']")
    return _text(brief, details, *(para for each in sections for para in each))


def _descriptions(element):
    return element.find("briefdescription"), element.find("detaileddescription")


def _text(*elements):
    marked = " ".join(_marked(each) for each in elements)
    return [each.lstrip("\0") for each in words(marked)]


def _marked(element):
    is_section = element.tag in SECTIONS and element.get("kind") != "par"
    if is_section or element.tag == "latexonly":
        return " "
    text = (element.text or "") + "".join(_marked(x) + (x.tail or "") for x in element)
    if element.tag in LISTS:
        return f"\0[ {text} \0]"
    if element.tag == "listitem":
        return f"\0* {text} "
    return f" {text} " if element.tag in BREAKS else text
