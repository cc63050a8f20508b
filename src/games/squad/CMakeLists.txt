numberyard_library(squad_rules rules core)
