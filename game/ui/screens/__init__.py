"""Screens: each turns input into actions, and state into widgets and a scene."""
