add_executable(transcript transcript.cpp)
target_link_libraries(transcript PRIVATE c_calls)
tablerules_unoptimised(transcript)
tablerules_add_pytest(lean lean_test.py check)
