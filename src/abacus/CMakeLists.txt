numberyard_library(abacus_rules rules core)
numberyard_library(abacus_words words abacus_rules Qt6::Core)
numberyard_models(abacus_model model Numberyard.Abacus.Model abacus_words controls DEPENDENCIES Numberyard.Controls)
