# Files that are compiled into the program.
add_library(linefall_resources INTERFACE)

# Optional: translations. Without them the program speaks English, with every count in the plural.
find_package(Qt6 QUIET COMPONENTS LinguistTools)
if(TARGET Qt6::lrelease)
    file(GLOB sources CONFIGURE_DEPENDS i18n/*.ts)
    foreach(source ${sources})
        get_filename_component(name ${source} NAME_WE)
        set(catalog ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
        add_custom_command(OUTPUT ${catalog} COMMAND Qt6::lrelease -silent ${source} -qm ${catalog} DEPENDS ${source})
        list(APPEND catalogs ${catalog})
    endforeach()
    add_library(linefall_translations OBJECT)
    target_link_libraries(linefall_translations PRIVATE Qt6::Core)
    qt_add_resources(linefall_translations translations PREFIX i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${catalogs}
        OPTIONS --no-compress)
    target_link_libraries(linefall_resources INTERFACE $<TARGET_OBJECTS:linefall_translations>)
endif()
