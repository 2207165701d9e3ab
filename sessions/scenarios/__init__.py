"""Prepared games of BLAST RADIUS: those that ship, and those that Leads build."""
