file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(riffle_reference STATIC ${sources})
target_include_directories(riffle_reference PUBLIC ..)
target_link_libraries(riffle_reference PUBLIC riffle_internals found::Random123)
