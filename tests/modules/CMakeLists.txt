# Modules, built outside the tree against an install.
tablerules_add_pytest(modules ../modules check)
set_property(TEST modules APPEND PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
