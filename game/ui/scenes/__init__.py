"""What stands on the table. Scenes show views; they decide nothing."""
