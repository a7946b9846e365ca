# For the tests and the stubs, the package is made of links in the build folder.
set(package ${CMAKE_CURRENT_BINARY_DIR}/riffle)
file(REMOVE_RECURSE ${package})
file(MAKE_DIRECTORY ${package})
file(GLOB sources CONFIGURE_DEPENDS riffle/*.py)
foreach(source IN LISTS sources ITEMS ${PROJECT_BINARY_DIR}/libriffle.so)
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK ${source} ${package}/${name} SYMBOLIC)
endforeach()

# A wheel has the library and the stubs beside the package's own files, and the command.
if(SKBUILD)
  install(TARGETS riffle_cli DESTINATION ${SKBUILD_SCRIPTS_DIR})
  install(FILES $<TARGET_FILE:riffle_shared> DESTINATION riffle RENAME libriffle.so)
  install(CODE "execute_process(
    COMMAND [[${Python_EXECUTABLE}]] -B -m riffle._stubs \"\${CMAKE_INSTALL_PREFIX}/riffle\"
    WORKING_DIRECTORY [[${CMAKE_CURRENT_BINARY_DIR}]] COMMAND_ERROR_IS_FATAL ANY)")
endif()
