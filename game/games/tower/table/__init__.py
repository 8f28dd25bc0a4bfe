"""Joins the rules of the tower to its simulation."""
