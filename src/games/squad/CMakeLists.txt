numberyard_library(squad_rules rules core)
numberyard_library(squad_words words squad_rules Qt6::Core)
numberyard_models(squad_model model Numberyard.Squad.Model squad_words session DEPENDENCIES Numberyard.Session)
