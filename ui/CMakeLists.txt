linefall_sources(sources .)
add_library(linefall_ui STATIC ${sources})
linefall_automoc(linefall_ui)
target_link_libraries(linefall_ui PUBLIC linefall_engine linefall_resources Qt6::Widgets)
target_precompile_headers(linefall_ui PRIVATE
    <QApplication> <QBoxLayout> <QLabel> <QPainter> <QPushButton> <QTimer> <QtEvents>)

# Optional: exact auto-repeat and the names of keys on X11. Xlib's macros must not leak into other sources.
find_package(X11)
if(X11_FOUND AND X11_Xkblib_INCLUDE_PATH)
    target_link_libraries(linefall_ui PRIVATE X11::X11)
    set_source_files_properties(platform/native_keyboard.cpp PROPERTIES
        COMPILE_DEFINITIONS LINEFALL_HAS_XLIB SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
endif()
