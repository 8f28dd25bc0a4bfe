"""Swivel: its rules, computer players, formats and lesson."""
