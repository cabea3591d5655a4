"""Follow a student's program through its queue, and find the first step that no BFS could make.

the program's log ──log.py──▶ queues of numbers ──cells.py──▶ Conduct ──walk.py──▶ Watched
"""
