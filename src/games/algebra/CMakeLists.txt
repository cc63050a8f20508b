numberyard_library(algebra_rules rules core)
numberyard_library(algebra_words words algebra_rules Qt6::Core)
numberyard_data(algebra_words algebra/problems)
