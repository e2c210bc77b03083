"""Builds the manual's site from the pages and the source's comments. Run it with `./dev docs`."""
