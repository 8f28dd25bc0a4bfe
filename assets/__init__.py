"""Shaders, fonts, sounds and translations."""
