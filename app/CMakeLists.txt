add_library(application STATIC application.cpp games.cpp options.cpp)
target_include_directories(application PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_definitions(application PRIVATE NUMBERYARD_VERSION="${PROJECT_VERSION}")
get_property(plugins GLOBAL PROPERTY NUMBERYARD_QML_PLUGINS)
target_link_libraries(application PUBLIC shell photon_model race_model soroban_model ${plugins})

qt_add_executable(numberyard main.cpp)
target_link_libraries(numberyard PRIVATE application)

numberyard_sources(sources cli)
qt_add_executable(numberyard-cli ${sources})
target_include_directories(numberyard-cli PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_definitions(numberyard-cli PRIVATE NUMBERYARD_VERSION="${PROJECT_VERSION}")
target_link_libraries(numberyard-cli PRIVATE algebra_words photon_words race_rules soroban_words Qt6::Core)
