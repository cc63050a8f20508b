numberyard_views(race_world_views Numberyard.Race.World)
