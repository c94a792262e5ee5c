# What `cmake --install` installs. The program holds its own translations and gallery, so all else is
# for the desktop and the shell.
include(GNUInstallDirs)
set(id org.riddlescope.Riddlescope)
set(data ${CMAKE_INSTALL_DATAROOTDIR})

install(TARGETS riddlescope BUNDLE DESTINATION .)
if(WIN32)
  install(TARGETS riddlescope_console)
endif()
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/README.zh.md
              ${PROJECT_SOURCE_DIR}/README.ja.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
        DESTINATION ${data}/doc/riddlescope)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/riddlescope
        PATTERN take-pictures EXCLUDE)

if(UNIX)
  set(page ${CMAKE_CURRENT_BINARY_DIR}/riddlescope.1)
  configure_file(riddlescope.1 ${page} @ONLY)
  find_program(GZIP gzip REQUIRED)
  execute_process(COMMAND ${GZIP} -9nkf ${page} COMMAND_ERROR_IS_FATAL ANY)
  install(FILES ${page}.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES completion.bash DESTINATION ${data}/bash-completion/completions RENAME riddlescope)
  install(FILES completion.fish DESTINATION ${data}/fish/vendor_completions.d
          RENAME riddlescope.fish)
  if(EXISTS /etc/debian_version)
    set(zsh_folder vendor-completions)
  else()
    set(zsh_folder site-functions)
  endif()
  install(FILES completion.zsh DESTINATION ${data}/zsh/${zsh_folder} RENAME _riddlescope)
endif()

if(UNIX AND NOT APPLE)
  install(FILES ${id}.desktop DESTINATION ${data}/applications)
  install(FILES ${id}.metainfo.xml DESTINATION ${data}/metainfo)
  install(FILES ${id}.xml DESTINATION ${data}/mime/packages)
  install(FILES ../icon.png DESTINATION ${data}/icons/hicolor/128x128/apps RENAME ${id}.png)
endif()
