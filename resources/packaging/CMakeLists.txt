# The packages that CPack makes. The Debian package holds what `cmake --install` installs. All the
# others hold the component "portable": the program with its libraries and fonts.
include(GNUInstallDirs)

set(RIDDLESCOPE_FONTS "" CACHE PATH "A folder with the Noto fonts to carry, and their licence")
set(fonts)
foreach(name NotoSans-Regular.ttf NotoSans-Bold.ttf NotoSansMono-Regular.ttf NotoSansMono-Bold.ttf
             NotoSansCJK-Regular.ttc NotoSansCJK-Bold.ttc)
  find_file(font_${name} ${name} NO_CACHE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
            PATHS ${RIDDLESCOPE_FONTS} /usr/share/fonts/truetype/noto /usr/share/fonts/opentype/noto)
  if(font_${name})
    list(APPEND fonts ${font_${name}})
  elseif(WIN32 OR APPLE)
    message(FATAL_ERROR "${name} is missing. Set RIDDLESCOPE_FONTS as docs/building.md says.")
  else()
    list(APPEND fonts ${name}) # Only the portable package needs it, and that will fail.
  endif()
endforeach()

# Where each thing goes, and which of Qt's plugins are needed.
if(WIN32)
  set(home .)
  set(resources .)
  set(notices .)
  set(manual manual) # Out of the way of riddlescope.exe.
  set(plugins platforms/qwindows.dll)
  # The program and the tests find them here before they are installed.
  file(COPY ${fonts} DESTINATION ${PROJECT_BINARY_DIR}/fonts)
  install(TARGETS riddlescope riddlescope_console DESTINATION . COMPONENT portable EXCLUDE_FROM_ALL)
elseif(APPLE)
  set(home Riddlescope.app/Contents)
  set(resources ${home}/Resources)
  set(notices ${resources})
  set(manual ${resources})
  set(plugins platforms/libqcocoa.dylib platforms/libqoffscreen.dylib)
  foreach(folder ${PROJECT_BINARY_DIR}/riddlescope.app/Contents ${PROJECT_BINARY_DIR}/..)
    file(COPY ${fonts} DESTINATION ${folder}/Resources/fonts)
  endforeach()
  install(DIRECTORY $<TARGET_BUNDLE_DIR:riddlescope>/ DESTINATION Riddlescope.app
          USE_SOURCE_PERMISSIONS COMPONENT portable EXCLUDE_FROM_ALL)
else()
  set(home lib/riddlescope)
  set(resources ${home})
  set(notices .)
  set(manual .)
  set(plugins platforms/libqxcb.so platforms/libqoffscreen.so platforms/libqwayland-generic.so
      wayland-shell-integration/libxdg-shell.so wayland-decoration-client/libbradient.so
      platforminputcontexts/libcomposeplatforminputcontextplugin.so
      platforminputcontexts/libibusplatforminputcontextplugin.so
      platforminputcontexts/libfcitx5platforminputcontextplugin.so)
  execute_process(COMMAND getconf GNU_LIBC_VERSION OUTPUT_VARIABLE glibc ERROR_QUIET
                  OUTPUT_STRIP_TRAILING_WHITESPACE)
  configure_file(launcher.sh . @ONLY)
  install(TARGETS riddlescope DESTINATION ${home} COMPONENT portable EXCLUDE_FROM_ALL)
  install(PROGRAMS ${CMAKE_CURRENT_BINARY_DIR}/launcher.sh DESTINATION bin RENAME riddlescope
          COMPONENT portable EXCLUDE_FROM_ALL)
endif()

cmake_path(ABSOLUTE_PATH QT6_INSTALL_PLUGINS BASE_DIRECTORY ${QT6_INSTALL_PREFIX} OUTPUT_VARIABLE qt_plugins)
cmake_path(ABSOLUTE_PATH QT6_INSTALL_TRANSLATIONS BASE_DIRECTORY ${QT6_INSTALL_PREFIX}
           OUTPUT_VARIABLE qt_translations)
install(FILES ${fonts} DESTINATION ${resources}/fonts COMPONENT portable EXCLUDE_FROM_ALL)
install(FILES ${qt_translations}/qtbase_zh_CN.qm ${qt_translations}/qtbase_ja.qm
        DESTINATION ${resources}/translations COMPONENT portable EXCLUDE_FROM_ALL)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh.md
              ${PROJECT_SOURCE_DIR}/README.ja.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${manual} COMPONENT portable EXCLUDE_FROM_ALL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual} COMPONENT portable
        EXCLUDE_FROM_ALL PATTERN take-pictures EXCLUDE)

# A file from each library that is compiled into the program, or may be.
set(compiled_in ${nlohmann_json_CONFIG} ${tomlplusplus_CONFIG} ${Boost_CONFIG} ${hwy_CONFIG}
    ${GIF_INCLUDE_DIR}/gif_lib.h)
set(runtime_folders)
if(MINGW)
  foreach(library libstdc++-6.dll libwinpthread-1.dll)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library} OUTPUT_VARIABLE path
                    OUTPUT_STRIP_TRAILING_WHITESPACE)
    cmake_path(GET path PARENT_PATH folder)
    list(APPEND runtime_folders ${folder})
  endforeach()
endif()

configure_file(carry_libraries.cmake . @ONLY)
install(CODE "set(program \"$<TARGET_FILE:riddlescope>\")
              include(\"${CMAKE_CURRENT_BINARY_DIR}/carry_libraries.cmake\")"
        COMPONENT portable EXCLUDE_FROM_ALL)
install(CODE "include(\"${CMAKE_CURRENT_SOURCE_DIR}/licences.cmake\")
              install_licences(\"\${CMAKE_INSTALL_PREFIX}/share/doc/riddlescope/licences\" ${compiled_in})"
        COMPONENT licences EXCLUDE_FROM_ALL)

set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/..)
set(CPACK_PACKAGE_VENDOR Riddlescope)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
    GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_RIDDLESCOPE_BUILD ${PROJECT_BINARY_DIR})
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/choose_contents.cmake)
set(CPACK_MONOLITHIC_INSTALL ON)
if(WIN32)
  set(CPACK_GENERATOR ZIP NSIS)
  set(CPACK_PACKAGE_FILE_NAME riddlescope-${PROJECT_VERSION}-windows-x86_64)
  set(CPACK_NSIS_MUI_ICON ${CMAKE_CURRENT_SOURCE_DIR}/icon.ico)
  list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}) # For NSIS.template.in.
elseif(APPLE)
  set(CPACK_GENERATOR DragNDrop)
  set(CPACK_PACKAGE_FILE_NAME riddlescope-${PROJECT_VERSION}-macos-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_DMG_SLA_USE_RESOURCE_FILE_LICENSE OFF)
else()
  set(CPACK_GENERATOR DEB TGZ)
  set(CPACK_PACKAGE_FILE_NAME riddlescope-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR})
  set(CPACK_PACKAGE_CONTACT "Riddlescope <riddlescope@localhost>" CACHE STRING
      "The package's maintainer")
  set(CPACK_PACKAGE_DESCRIPTION
      "Riddlescope animates and explains each step of a solver, forwards and
backwards: eight queens, river crossings, puzzles of knowledge and two-player
games. It is made for a classroom's projector, and needs no network.")
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
  set(CPACK_DEBIAN_PACKAGE_SECTION education)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # What is loaded while it runs, which no linker knows of.
  set(CPACK_DEBIAN_PACKAGE_DEPENDS
      "qt6-qpa-plugins, qt6-translations-l10n, fonts-noto-core, fonts-noto-mono, fonts-noto-cjk")
  # The last three build the desktop's indexes of icons and file types when the package arrives.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
      "ffmpeg, qt6-wayland, hicolor-icon-theme, shared-mime-info, desktop-file-utils")
endif()
include(CPack)
