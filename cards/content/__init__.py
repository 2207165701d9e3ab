"""What we wrote: card text, objectives and complications. And the starter deck."""
