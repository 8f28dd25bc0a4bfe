"""Benchmarks, generators and packaging. Run each as `python -m tools.NAME`."""
