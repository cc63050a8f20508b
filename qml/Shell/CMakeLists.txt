numberyard_views(shell_views Numberyard.Shell)
