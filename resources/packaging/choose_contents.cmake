# CPack reads this once for each kind of package. Each entry is a build folder, a project, one of
# its components, and where that goes.
if(CPACK_GENERATOR STREQUAL "DEB")
  set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_RIDDLESCOPE_BUILD} Riddlescope Unspecified /
                                   ${CPACK_RIDDLESCOPE_BUILD} Riddlescope licences /)
else()
  set(CPACK_INSTALL_CMAKE_PROJECTS ${CPACK_RIDDLESCOPE_BUILD} Riddlescope portable /)
endif()
if(CPACK_GENERATOR STREQUAL "NSIS")
  string(APPEND CPACK_PACKAGE_FILE_NAME -setup)
endif()
