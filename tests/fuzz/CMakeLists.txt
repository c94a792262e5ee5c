# The tests link the targets too, to replay what the fuzzer has found.
add_library(fuzz_targets STATIC targets.cpp)
target_link_libraries(fuzz_targets PUBLIC riddlescope_core)

# Only Clang can link this, and only the preset "fuzz" lets it see what an input has reached.
add_executable(riddlescope_fuzz EXCLUDE_FROM_ALL entry.cpp)
target_link_libraries(riddlescope_fuzz PRIVATE fuzz_targets)
target_link_options(riddlescope_fuzz PRIVATE -fsanitize=fuzzer)
