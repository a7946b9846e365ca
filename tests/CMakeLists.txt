riffle_find(cmocka libcmocka-dev cmocka.h)

file(GLOB support CONFIGURE_DEPENDS support/*.c)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC riffle_reference found::cmocka m)

# The folder of the `riffle` that tests run. In a cross build it holds a script that emulates it.
set(commands ${PROJECT_BINARY_DIR})
if(CMAKE_CROSSCOMPILING_EMULATOR)
  set(commands ${PROJECT_BINARY_DIR}/emulated)
  list(JOIN CMAKE_CROSSCOMPILING_EMULATOR " " emulator)
  file(GENERATE OUTPUT ${commands}/riffle
    CONTENT "#!/bin/sh\nexec ${emulator} '${PROJECT_BINARY_DIR}/riffle' \"$@\"\n"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
endif()

# This only ends a test that hangs. Sanitizers and emulators slow the long ones twenty times.
set(patience 300)
if(RIFFLE_SANITIZE OR CMAKE_CROSSCOMPILING)
  set(patience 1200)
endif()

# A thread that spins while it waits takes its core from the test beside it.
function(riffle_test folder name)
  add_test(NAME ${folder}/${name} COMMAND ${ARGN})
  set_tests_properties(${folder}/${name} PROPERTIES LABELS ${folder} TIMEOUT ${patience}
    ENVIRONMENT "SOURCE=${PROJECT_SOURCE_DIR};BUILD=${PROJECT_BINARY_DIR};OMP_WAIT_POLICY=passive"
    ENVIRONMENT_MODIFICATION "PATH=path_list_prepend:${commands}")
endfunction()

# Each source in a folder is one test program, labelled with the folder's name.
function(riffle_tests folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
  add_custom_target(tests_${folder})
  foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_executable(test_${folder}_${name} ${source})
    target_link_libraries(test_${folder}_${name} PRIVATE test_support ${ARGN})
    if(folder MATCHES "^(cli|release|sim)$")
      # These leave the work to the library or the command.
      target_compile_options(test_${folder}_${name} PRIVATE -O0)
    endif()
    add_dependencies(tests_${folder} test_${folder}_${name})
    riffle_test(${folder} ${name} test_${folder}_${name})
  endforeach()
endfunction()

riffle_tests(engine)
riffle_tests(sim)
riffle_tests(figures)
get_target_property(long_tests tests_figures MANUALLY_ADDED_DEPENDENCIES)
set_target_properties(${long_tests} PROPERTIES EXCLUDE_FROM_ALL ON)
riffle_tests(cli riffle_commands)
riffle_tests(release)
file(GLOB command_tests CONFIGURE_DEPENDS cli/*.c)
list(TRANSFORM command_tests REPLACE ".*/(.*)\\.c" "$<TARGET_FILE:test_cli_\\1>")
riffle_test(cli crashing ${CMAKE_CURRENT_SOURCE_DIR}/crashing ${command_tests})
if(CMAKE_CROSSCOMPILING_EMULATOR)
  # Between them these two run every study and solver, at small sizes.
  riffle_test(release same_figures test_release_figures the_same_seeds_give_the_same_figures)
  riffle_test(release same_output test_release_figures its_commands_print_the_same_figures)
endif()

foreach(game blackjack gongzhu)
  add_executable(${game}_solution solutions/${game}.c)
  # A sanitizer would turn the crash that is planted in it into a report.
  target_compile_options(${game}_solution PRIVATE -fno-sanitize=all)
  target_link_options(${game}_solution PRIVATE -fno-sanitize=all)
  add_dependencies(test_cli_check ${game}_solution)
endforeach()

# riffle fuzz builds these; here they meet the warnings and the linter.
if(RIFFLE_BENCHMARKS)
  enable_language(CXX)
  add_library(rare_solutions OBJECT solutions/rare_blackjack.c solutions/rare_gongzhu.cc)
endif()

# A program of version 0.1 on today's shared library, with that version's headers and with today's.
foreach(program old_program_as_built old_program_rebuilt)
  add_executable(${program} release/v0.1/program.c)
  target_link_libraries(${program} PRIVATE riffle_shared)
  add_dependencies(test_release_figures ${program})
endforeach()
target_compile_options(old_program_rebuilt PRIVATE -Wno-missing-field-initializers)
target_include_directories(old_program_as_built BEFORE PRIVATE release/v0.1/include)

# The programs of the manual of b0891ae, with its headers.
foreach(program manual player score)
  add_executable(old_${program} release/b0891ae/programs/${program}.c)
  target_link_libraries(old_${program} PRIVATE riffle_shared)
  target_include_directories(old_${program} BEFORE PRIVATE release/b0891ae/include)
  add_dependencies(test_release_b0891ae old_${program})
endforeach()

# tests/packages builds and runs these as a user would; here they meet the warnings and the linter.
file(GLOB examples CONFIGURE_DEPENDS ../examples/*.c)
add_library(riffle_examples OBJECT ${examples})
target_link_libraries(riffle_examples PRIVATE riffle_whole)

# A sanitizer's runtime cannot be loaded into an interpreter that lacks it.
if(NOT RIFFLE_SANITIZE AND NOT CMAKE_CROSSCOMPILING)
  find_program(PYTEST NAMES pytest-3 pytest REQUIRED)
  riffle_test(python package ${CMAKE_COMMAND} -E env PYTHONPATH=${PROJECT_BINARY_DIR}/python
    PYTHONDONTWRITEBYTECODE=1 ${PYTEST} ${CMAKE_CURRENT_SOURCE_DIR}/python)
endif()

if(RIFFLE_TOOL_TESTS)
  riffle_tests(tools riffle_commands)
endif()
if(TARGET riffle_mpi)
  riffle_tests(mpi)
endif()
