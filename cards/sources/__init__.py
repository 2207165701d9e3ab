"""One reader a format. Each gives plain values, or raises `SourceError`."""
