"""Follow a student's program through its queue, and find the first step that no BFS could make.

its log ──log.py──▶ queues of numbers ──cells.py──▶ QueueHistory ──walk.py, judging.py──▶ Watched
"""
