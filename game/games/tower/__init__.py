"""The tower: its rules, table, computer players, formats and lesson."""
