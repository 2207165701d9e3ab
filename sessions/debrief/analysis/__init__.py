"""What a game of BLAST RADIUS shows once it is over. Nothing here knows of Django."""
