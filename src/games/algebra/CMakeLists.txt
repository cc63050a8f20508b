numberyard_library(algebra_rules rules learning)
numberyard_library(algebra_words words algebra_rules Qt6::Core)
numberyard_models(algebra_model model Numberyard.Algebra.Model algebra_words controls session
    DEPENDENCIES Numberyard.Controls Numberyard.Session)
numberyard_data(algebra_words algebra/problems)
numberyard_library(algebra_paper paper algebra_words paper Qt6::Gui)
numberyard_optimise(model/lettering.cpp)
