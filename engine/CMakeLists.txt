# The simulation. It does not link Qt, so a Qt include that creeps in fails to compile.
linefall_sources(sources core rules replay analysis)
add_library(linefall_core STATIC ${sources})

linefall_sources(sources formats runtime)
add_library(linefall_engine STATIC ${sources})
linefall_automoc(linefall_engine)
target_link_libraries(linefall_engine PUBLIC linefall_core Qt6::Core)
