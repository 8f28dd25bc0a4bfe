"""Meshes, batches, the camera and the passes that draw them. Millimetres, z up."""
