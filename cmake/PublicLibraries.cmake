# The shared and the static library. Both are made from one object, in which every name but the
# public ones is local.
set(public_object ${PROJECT_BINARY_DIR}/public.o)
add_custom_command(OUTPUT ${public_object} DEPENDS riffle_whole VERBATIM
  COMMAND ${CMAKE_LINKER} -r --whole-archive $<TARGET_FILE:riffle_whole> -o ${public_object}
  COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=riffle_* ${public_object})
add_custom_target(riffle_public_object DEPENDS ${public_object})

add_library(riffle_shared SHARED ${public_object})
add_library(riffle_static STATIC ${public_object})
foreach(target riffle_shared riffle_static)
  add_dependencies(${target} riffle_public_object)
  set_target_properties(${target} PROPERTIES OUTPUT_NAME riffle LINKER_LANGUAGE C)
  target_include_directories(${target} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/engine/include>
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/sim/include>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${target} PRIVATE
    ${jansson_LIBRARY} ${csv_LIBRARY} ${utf8proc_LIBRARY} m ${OpenMP_C_LIBRARIES})
endforeach()
set_target_properties(riffle_shared PROPERTIES
  EXPORT_NAME riffle VERSION ${PROJECT_VERSION} SOVERSION 0)
set_target_properties(riffle_static PROPERTIES EXPORT_NAME static)
add_library(riffle::riffle ALIAS riffle_shared)
add_library(riffle::static ALIAS riffle_static)
