"""Sphinx's settings."""

from sphinx.application import Sphinx

from manual.entries import LANGUAGES

project = html_title = "tablerules"
extensions = ["myst_parser"]
myst_enable_extensions = ["colon_fence"]
myst_heading_anchors = 3
smartquotes = False  # they would turn --flag into a dash
suppress_warnings = ["misc.highlighting_failure"]  # a lexer that is behind its language

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_copy_source = html_show_copyright = html_use_index = False
html_show_search_summary = False  # a page that is opened as a file may not fetch another


def setup(app: Sphinx) -> None:
    for language in LANGUAGES:
        name = f"{language.key}-name"
        app.add_crossref_type(name, name, objname=language.title)
