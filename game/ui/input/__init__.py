"""Mouse, keyboard and gamepad, turned into pointer events and commands."""
