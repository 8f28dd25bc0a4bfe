"""The parts of tools.assets.make_figures."""
