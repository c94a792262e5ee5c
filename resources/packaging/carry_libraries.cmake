# Runs when the component "portable" is installed. It adds Qt's plugins, every library that they and
# `program` need, and the licence notices.
cmake_policy(VERSION 3.22)
include("@CMAKE_CURRENT_SOURCE_DIR@/licences.cmake")

set(system "@CMAKE_SYSTEM_NAME@")
set(home "${CMAKE_INSTALL_PREFIX}/@home@")
set(resources "${CMAKE_INSTALL_PREFIX}/@resources@")

set(plugins)
set(carried_plugins)
foreach(plugin IN ITEMS @plugins@)
  cmake_path(GET plugin PARENT_PATH kind)
  file(REAL_PATH "@qt_plugins@/${plugin}" path)
  file(INSTALL ${path} DESTINATION ${home}/plugins/${kind})
  list(APPEND plugins ${path})
  list(APPEND carried_plugins ${home}/plugins/${plugin})
endforeach()
cmake_path(RELATIVE_PATH resources BASE_DIRECTORY ${home} OUTPUT_VARIABLE way)
file(WRITE ${resources}/qt.conf "[Paths]\nPrefix = .\nPlugins = plugins\nTranslations = ${way}/translations\n")

if(system STREQUAL "Windows")
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_PLATFORM windows+pe)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_TOOL objdump)
  set(CMAKE_GET_RUNTIME_DEPENDENCIES_COMMAND "@CMAKE_OBJDUMP@")
  # CMake looks a library up by its name in lower case, which fails when cross-compiling.
  set(folders "@QT6_INSTALL_PREFIX@/bin;@runtime_folders@")
  if(NOT CMAKE_HOST_WIN32)
    set(links "@CMAKE_CURRENT_BINARY_DIR@/libraries")
    list(TRANSFORM folders APPEND /*.dll)
    file(GLOB candidates ${folders})
    file(MAKE_DIRECTORY ${links})
    foreach(candidate ${candidates})
      cmake_path(GET candidate FILENAME name)
      string(TOLOWER ${name} name)
      file(CREATE_LINK ${candidate} ${links}/${name} SYMBOLIC)
    endforeach()
    set(folders ${links})
  endif()
endif()
file(GET_RUNTIME_DEPENDENCIES EXECUTABLES ${program} MODULES ${plugins} DIRECTORIES ${folders}
     PRE_EXCLUDE_REGEXES "^(api|ext)-ms-" "^/System/" "^/usr/lib/.*dylib$"
     POST_EXCLUDE_REGEXES "[Ss]ystem32" CONFLICTING_DEPENDENCIES_PREFIX conflicting
     RESOLVED_DEPENDENCIES_VAR libraries UNRESOLVED_DEPENDENCIES_VAR missing)
# When cross-compiling, Windows's own libraries are not there to be found.
list(FILTER missing INCLUDE REGEX "^(lib|qt|zlib)")
if(missing)
  message(FATAL_ERROR "These libraries were not found: ${missing}")
endif()

if(system STREQUAL "Darwin")
  find_program(deploy macdeployqt REQUIRED HINTS "@QT6_INSTALL_PREFIX@/bin")
  list(TRANSFORM carried_plugins PREPEND -executable=)
  execute_process(COMMAND ${deploy} ${CMAKE_INSTALL_PREFIX}/Riddlescope.app -no-plugins ${carried_plugins}
                  COMMAND_ERROR_IS_FATAL ANY)
elseif(system STREQUAL "Windows")
  foreach(library ${libraries})
    file(REAL_PATH ${library} path)
    file(INSTALL ${path} DESTINATION ${home})
  endforeach()
  file(GLOB carried ${home}/*.dll)
  execute_process(COMMAND "@CMAKE_STRIP@" ${carried} ${carried_plugins} COMMAND_ERROR_IS_FATAL ANY)
else()
  # The system's own glibc and fontconfig suit its settings best, so launcher.sh uses these only if
  # it has to. The loader goes beside the program, since Qt will take it for the program.
  foreach(library ${libraries})
    cmake_path(GET library FILENAME name)
    file(REAL_PATH ${library} path)
    set(folder ${home})
    if(name MATCHES "^lib(c|m|dl|rt|pthread|resolv|fontconfig|expat)\\.so")
      set(folder ${home}/spare)
    endif()
    file(INSTALL ${path} DESTINATION ${folder} RENAME ${name} TYPE PROGRAM)
  endforeach()
  # Unlike RUNPATH, RPATH also applies to what the libraries load. Unlike LD_LIBRARY_PATH, it isn't
  # passed on to a student's program.
  execute_process(COMMAND patchelf --force-rpath --set-rpath $ORIGIN ${home}/riddlescope
                  COMMAND_ERROR_IS_FATAL ANY)
endif()

install_licences("${CMAKE_INSTALL_PREFIX}/@notices@/licences" ${libraries} ${plugins} "@fonts@"
                 "@compiled_in@" "@qt_translations@/qtbase_ja.qm")

if(system STREQUAL "Darwin")
  # Apple's processors run only signed code. This signature needs no certificate.
  execute_process(COMMAND codesign --force --deep --sign - ${CMAKE_INSTALL_PREFIX}/Riddlescope.app
                  COMMAND_ERROR_IS_FATAL ANY)
endif()
