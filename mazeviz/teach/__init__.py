"""What a lesson needs, with no pixels: editing, time, sentences, questions and the program checker."""
