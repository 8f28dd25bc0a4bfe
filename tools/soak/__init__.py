"""Long random runs that look for crashes, losses and leaks."""
