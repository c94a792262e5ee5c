# The program: the command line, and the way into the window.
add_library(riddlescope_app OBJECT ${PROJECT_SOURCE_DIR}/resources/resources.qrc)
add_sources_below(riddlescope_app ${CMAKE_CURRENT_SOURCE_DIR})
set_target_properties(riddlescope_app PROPERTIES AUTORCC ON)
target_link_libraries(riddlescope_app PUBLIC riddlescope_ui)
target_compile_definitions(riddlescope_app PRIVATE RIDDLESCOPE_VERSION="${PROJECT_VERSION}")

set(packaging ${PROJECT_SOURCE_DIR}/resources/packaging)
add_executable(riddlescope)
target_link_libraries(riddlescope PRIVATE riddlescope_app)
set(command_line_program riddlescope PARENT_SCOPE)

if(WIN32)
  # A Windows program either always has a console or never waits for one, so it is linked twice. A
  # double click starts riddlescope.exe, and typing "riddlescope" starts riddlescope.com.
  enable_language(RC)
  configure_file(${packaging}/riddlescope.rc . @ONLY)
  target_sources(riddlescope_app PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/riddlescope.rc)
  set_target_properties(riddlescope PROPERTIES WIN32_EXECUTABLE ON qt_no_entrypoint ON)
  add_executable(riddlescope_console)
  target_link_libraries(riddlescope_console PRIVATE riddlescope_app)
  set_target_properties(riddlescope_console PROPERTIES OUTPUT_NAME riddlescope SUFFIX .com
                        ARCHIVE_OUTPUT_NAME riddlescope_console)
  add_dependencies(riddlescope riddlescope_console)
  set(command_line_program riddlescope_console PARENT_SCOPE)
elseif(APPLE)
  target_sources(riddlescope PRIVATE ${packaging}/icon.icns)
  set_source_files_properties(${packaging}/icon.icns PROPERTIES MACOSX_PACKAGE_LOCATION Resources)
  configure_file(${packaging}/Info.plist . @ONLY)
  set_target_properties(riddlescope PROPERTIES MACOSX_BUNDLE ON
                        MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_BINARY_DIR}/Info.plist)
endif()
