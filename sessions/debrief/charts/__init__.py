"""The debrief's pictures. `shapes` says what a chart is, and the other modules each draw some."""
