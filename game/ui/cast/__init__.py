"""The toys that sit round the table. Importing this package loads nothing."""
