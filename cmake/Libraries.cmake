# A conda compiler takes libraries from its own environment first, and then from the system, whose
# folder for them it does not know.
cmake_path(GET CMAKE_C_COMPILER PARENT_PATH compiler_folder)
cmake_path(GET compiler_folder PARENT_PATH compiler_prefix)
if(IS_DIRECTORY ${compiler_prefix}/conda-meta AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CMAKE_PREFIX_PATH ${compiler_prefix})
  set(CMAKE_LIBRARY_ARCHITECTURE ${CMAKE_SYSTEM_PROCESSOR}-linux-gnu)
  add_link_options(LINKER:-rpath-link,/usr/lib/${CMAKE_LIBRARY_ARCHITECTURE})
endif()

# iconv is part of the C library, unless the header that the compiler finds is GNU libiconv's.
find_package(Iconv REQUIRED)
if(NOT Iconv_IS_BUILT_IN)
  set(separate_iconv ${Iconv_LIBRARIES})
endif()

# Finds a library by its header and its name, as the target found::NAME. Not all of them ship a
# CMake or pkg-config file.
function(riffle_find name package header)
  if(TARGET found::${name})
    return()
  endif()
  find_path(${name}_INCLUDE_DIR ${header})
  set(needed ${name}_INCLUDE_DIR)
  if(NOT "HEADER_ONLY" IN_LIST ARGN)
    find_library(${name}_LIBRARY ${name})
    list(APPEND needed ${name}_LIBRARY)
  endif()
  foreach(variable IN LISTS needed)
    if(NOT ${variable})
      message(FATAL_ERROR "${name} was not found. On Debian, install ${package}.")
    endif()
  endforeach()
  add_library(found::${name} INTERFACE IMPORTED GLOBAL)
  set(folder ${${name}_INCLUDE_DIR})
  if(folder STREQUAL "/usr/include" AND NOT folder IN_LIST CMAKE_C_IMPLICIT_INCLUDE_DIRECTORIES)
    # The compiler brings its own C library, as conda's do, and that one's headers must come first.
    target_compile_options(found::${name} INTERFACE -idirafter${folder})
  else()
    target_include_directories(found::${name} INTERFACE ${folder})
  endif()
  target_link_libraries(found::${name} INTERFACE ${${name}_LIBRARY})
endfunction()
