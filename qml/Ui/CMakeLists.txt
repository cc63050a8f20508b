numberyard_views(ui_views Numberyard.Ui IMPORTS Numberyard.Controls)
