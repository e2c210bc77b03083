"""Builds the packages of a release, and plays with each one outside the checkout."""
