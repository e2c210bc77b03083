"""Sphinx's settings."""

from pathlib import Path

from sphinx.application import Sphinx

from manual import filters

project = html_title = "tablerules"
extensions = ["autoapi.extension", "myst_parser", "sphinx.ext.napoleon"]
myst_heading_anchors = 3
smartquotes = False  # they would turn --flag into a dash
suppress_warnings = ["misc.highlighting_failure"]  # a lexer that is behind its language

html_theme = "furo"
html_static_path = ["static"]
html_css_files = ["manual.css"]
html_copy_source = html_show_copyright = html_use_index = False
html_show_search_summary = False  # a page that is opened as a file may not fetch another

# The Python reference is read from the sources and the extension module's stub, with no build.
autoapi_dirs = [str(Path(__file__).parents[2] / "capi/python/tablerules")]
autoapi_file_patterns = ["*.pyi", "*.py"]
autoapi_options = ["members", "undoc-members", "imported-members"]
autoapi_python_class_content = "both"
autoapi_member_order = "bysource"
autoapi_root = "reference/python"
autoapi_add_toctree_entry = False
default_role = "code"
add_module_names = False
toc_object_entries_show_parents = "hide"
python_use_unqualified_type_names = True
maximum_signature_line_length = 90
napoleon_use_ivar = True  # or an attribute that a docstring explains is listed twice


def setup(app: Sphinx) -> None:
    def tidy(_app: Sphinx, name: str, source: list[str]) -> None:
        if name.startswith(autoapi_root):
            source[0] = filters.python(source[0])

    app.connect("source-read", tidy)
