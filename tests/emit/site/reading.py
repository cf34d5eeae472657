"""Reading a rendered site back, as a browser would."""

import json
import posixpath
from urllib.parse import unquote, urlsplit

import lxml.html


def page(files, path):
    return lxml.html.fromstring(files[path])


def words(element):
    return " ".join(" ".join(element.itertext()).split())


def main_text(files, path):
    return words(page(files, path).find(".//main"))


def texts(files, path, xpath):
    return [" ".join(each.text_content().split()) for each in page(files, path).xpath(xpath)]


def resolve(path, url):
    parts = urlsplit(url)
    target = posixpath.join(posixpath.dirname(path), unquote(parts.path)) if parts.path else path
    return posixpath.normpath(target), unquote(parts.fragment)


def links(files, path, within="//main"):
    """Where each link's text leads, from the site's root."""
    return {
        words(link): "#".join(filter(None, resolve(path, link.get("href"))))
        for link in page(files, path).xpath(f"{within}//a[@href]")
    }


def search_rows(files, path="search-index.js"):
    literal = files[path].decode().partition("Index = JSON.parse(")[2].removesuffix(");\n")
    return json.loads(json.loads(literal))


def link_faults(files):
    """Each link or anchor that leads nowhere, id used twice, and file loaded from elsewhere."""
    ids, wanted, faults = {}, {}, []
    for path in files:
        urls = []
        if path.endswith("search-index.js"):
            urls = [row[3] for row in search_rows(files, path)]
        elif path.endswith(".html"):
            tree = page(files, path)
            found = tree.xpath("//@id", smart_strings=False)
            ids[path] = set(found)
            faults += [f"{path}: repeats an id"] * (len(found) != len(ids[path]))
            urls = tree.xpath("//link/@href | //@src | //@data-index", smart_strings=False)
            urls += [url for url in tree.xpath("//a/@href") if not url.startswith("http")]
        folder = posixpath.dirname(path) + "/x" if "/" in path else "x"
        for url in urls:
            wanted.setdefault((path if url.startswith("#") else folder, str(url)), path)
    for (base, url), path in wanted.items():
        target, anchor = resolve(base, url)
        missing = target not in files or (anchor and anchor not in ids[target])
        if url != "data:," and (missing or urlsplit(url).scheme or url.startswith("/")):
            faults.append(f"{path}: {url}")
    return faults
