# The puzzles and their algorithms. Plain C++20: linking no Qt is what keeps it so.
add_library(riddlescope_core STATIC)
add_sources_below(riddlescope_core ${CMAKE_CURRENT_SOURCE_DIR})
target_include_directories(riddlescope_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(riddlescope_core PUBLIC nlohmann_json::nlohmann_json
                      PRIVATE tomlplusplus::tomlplusplus PkgConfig::utf8proc hwy::hwy Boost::headers
                              Threads::Threads)
target_precompile_headers(riddlescope_core PRIVATE <algorithm> <chrono> <functional> <map> <memory>
                          <set> <span> <stop_token> <string> <vector> <nlohmann/json.hpp>)

# Highway has this file include itself once for each instruction set.
set_source_files_properties(puzzles/queens/counting/kernels.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # On Windows, GCC doesn't align the stack for the wide vectors that it keeps there (its bug 54412).
  set_source_files_properties(puzzles/queens/counting/kernels.cpp
                              PROPERTIES COMPILE_OPTIONS -Wa,-muse-unaligned-vector-move)
endif()
