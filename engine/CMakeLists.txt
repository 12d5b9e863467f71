# The simulation. It does not link Qt, so a Qt include that creeps in fails to compile.
linefall_sources(sources core rules replay analysis)
add_library(linefall_core STATIC ${sources})

# The computer player, also without Qt. It is optimised in every build, because an unoptimised search cannot keep up
# with a game.
linefall_sources(sources bot)
add_library(linefall_bot STATIC ${sources})
target_compile_options(linefall_bot PRIVATE $<IF:$<CONFIG:Debug>,-O2,-O3>
    -Wno-psabi) # Wide vectors are passed only between functions that are inlined.
find_package(Threads REQUIRED)
target_link_libraries(linefall_bot PUBLIC linefall_core Threads::Threads)

# The review of games, which asks the computer player about every piece.
linefall_sources(sources coach)
add_library(linefall_coach STATIC ${sources})
target_compile_options(linefall_coach PRIVATE -O2)
target_link_libraries(linefall_coach PUBLIC linefall_bot)

linefall_sources(sources formats runtime)
add_library(linefall_engine STATIC ${sources})
linefall_automoc(linefall_engine)
target_link_libraries(linefall_engine PUBLIC linefall_coach linefall_bot linefall_core Qt6::Core)
