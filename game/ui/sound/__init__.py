"""Effects, speech and music. Without a sound device, nothing is played."""
