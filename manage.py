#!/usr/bin/env python
from blastradius.cli import main

if __name__ == "__main__":
    main()
