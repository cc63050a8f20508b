numberyard_views(squad_views Numberyard.Squad)
