numberyard_views(race_views Numberyard.Race)
add_subdirectory(World)
