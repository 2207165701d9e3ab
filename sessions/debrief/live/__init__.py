"""The debrief as a screen of the live table."""
