"""BLAST RADIUS: buy a posture, then uncover and contain a hidden attack chain."""
