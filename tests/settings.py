from blastradius.settings import *  # noqa: F403
