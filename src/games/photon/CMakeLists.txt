numberyard_library(photon_rules rules learning)
numberyard_library(photon_words words photon_rules Qt6::Core)
numberyard_models(photon_model model Numberyard.Photon.Model photon_words session DEPENDENCIES Numberyard.Session)
numberyard_data(photon_words photon/levels)
