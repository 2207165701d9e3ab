"""Slow work, done in other processes so that it never holds up a table.

def count_sheep(flock: int, progress: Progress) -> dict[str, int]:
    for sheep in range(flock):
        progress(sheep, flock, "Counting")
    return {"sheep": flock}

job = start(partial(count_sheep, 300), owner=request.user, title="Counting sheep")
return redirect(job)
"""
