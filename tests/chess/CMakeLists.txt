# Chess, as the tool and the Python package carry it, against python-chess and Stockfish.
tablerules_add_pytest(chess ../chess)
set_property(TEST chess APPEND PROPERTY ENVIRONMENT PYTHONPATH=${PROJECT_BINARY_DIR}/python)
