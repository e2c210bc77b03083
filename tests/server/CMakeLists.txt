tablerules_add_pytest(server .)
set_property(TEST server APPEND PROPERTY ENVIRONMENT
  PYTHONPATH=${PROJECT_BINARY_DIR}/python OPENBLAS_NUM_THREADS=1)
