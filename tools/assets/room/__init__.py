"""The family room behind the table: what stands in it, how it is lit, and the mesh that shows it."""
