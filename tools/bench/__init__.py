"""Measure speed, strength and trust."""
