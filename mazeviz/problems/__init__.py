"""The problems. Each folder here is one problem, and nothing outside this package knows their names.

problem.py says what a problem gives. The other files are the parts that several problems share.
"""
