# Each library names what it may use, so the arrows of docs/architecture.md cannot be turned round.
numberyard_library(core core)
numberyard_library(learning learning core)
numberyard_library(storage storage learning Qt6::Sql Qt6::Network)
numberyard_library(platform platform Qt6::Quick Qt6::Multimedia Qt6::Network)

numberyard_models(controls controls Numberyard.Controls Qt6::Quick Qt6::Svg)
# It visits every pixel, which unoptimised would be most of the window tests' time.
set_source_files_properties(controls/picture.cpp PROPERTIES COMPILE_OPTIONS $<$<NOT:$<BOOL:${MSVC}>>:-O2>
    SKIP_PRECOMPILE_HEADERS ON)
numberyard_models(session session Numberyard.Session storage platform)
numberyard_models(shell shell Numberyard.Shell.Model session DEPENDENCIES Numberyard.Session)

add_subdirectory(abacus)
add_subdirectory(games/algebra)
add_subdirectory(games/photon)
add_subdirectory(games/race)
add_subdirectory(games/soroban)
add_subdirectory(games/squad)
