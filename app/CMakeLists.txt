# The program: the command line, and the way into the window.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(riddlescope ${sources} ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
set_target_properties(riddlescope PROPERTIES AUTORCC ON)
target_link_libraries(riddlescope PRIVATE riddlescope_ui)
target_compile_definitions(riddlescope PRIVATE RIDDLESCOPE_VERSION="${PROJECT_VERSION}")
